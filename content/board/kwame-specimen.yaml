name: Kwame Specimen
title: Past President
company: Specimen Point Laboratories
address: 160 Example Street, Markham, Ontario L3R 0A0
phone: 905-555-0114
email: kwame.specimen@example.com
image: kwame-specimen.png
order: 5
sample: true
