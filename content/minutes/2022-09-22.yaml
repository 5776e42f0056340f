sample: true
date: 2022-09-22
