sample: true
date: 2024-03-21
