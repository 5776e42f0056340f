sample: true
date: 2025-03-20
