sample: true
date: 2021-05-27
