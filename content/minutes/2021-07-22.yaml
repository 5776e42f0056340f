sample: true
date: 2021-07-22
