sample: true
date: 2025-02-20
