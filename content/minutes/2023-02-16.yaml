sample: true
date: 2023-02-16
