sample: true
date: 2023-11-16
