name: Omar Mockford
title: Director
company: Mockford Safety Supply
address: 265 Specimen Drive, Oakville, Ontario L6J 0A0
phone: 905-555-0117
email: omar.mockford@example.com
image: omar-mockford.png
sample: true
