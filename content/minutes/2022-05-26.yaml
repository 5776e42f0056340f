sample: true
date: 2022-05-26
