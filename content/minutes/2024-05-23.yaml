sample: true
date: 2024-05-23
