sample: true
date: 2021-09-23
