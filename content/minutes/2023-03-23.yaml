sample: true
date: 2023-03-23
