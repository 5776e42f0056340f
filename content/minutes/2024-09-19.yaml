sample: true
date: 2024-09-19
