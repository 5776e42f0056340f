sample: true
date: 2023-09-21
