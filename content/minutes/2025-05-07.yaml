sample: true
date: 2025-05-07
