name: Priya Sample
title: Vice-President
company: Sampleton Environmental Consulting
address: 55 Sample Road, Mississauga, Ontario L5B 0A0
phone: 905-555-0111 ext. 204
email: priya.sample@example.com
image: priya-sample.png
order: 2
sample: true
