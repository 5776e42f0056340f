sample: true
date: 2022-03-24
