sample: true
date: 2024-07-25
