sample: true
date: 2023-05-25
