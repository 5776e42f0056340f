name: Mei Fictive
title: Director
company: Notional Air Sciences
address: 230 Placeholder Avenue, Kitchener, Ontario N2G 0A0
phone: 519-555-0116 ext. 204
fax: 519-555-0156
email: mei.fictive@example.com
image: mei-fictive.png
sample: true
