name: Robin Standin
title: Director
company: Standin Demolition Co.
address: 195 Sample Road, London, Ontario N6A 0A0
phone: 519-555-0115
email: robin.standin@example.com
sample: true
