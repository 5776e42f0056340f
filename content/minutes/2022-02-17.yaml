sample: true
date: 2022-02-17
