name: Jordan Testwell
title: Director
company: Testwell Training Inc.
address: 370 Placeholder Avenue, Guelph, Ontario N1H 0A0
phone: 519-555-0120
email: jordan.testwell@example.com
sample: true
