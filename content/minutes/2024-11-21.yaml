sample: true
date: 2024-11-21
