sample: true
date: 2022-07-21
