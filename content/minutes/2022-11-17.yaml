sample: true
date: 2022-11-17
