sample: true
date: 2021-11-18
