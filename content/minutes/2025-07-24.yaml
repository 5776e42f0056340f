sample: true
date: 2025-07-24
