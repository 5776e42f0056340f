sample: true
date: 2024-02-15
