name: Morgan Example
title: President
company: Examplar Abatement Ltd.
address: 20 Example Street, Toronto, Ontario M5H 0A0
phone: 416-555-0110
fax: 416-555-0150
email: morgan.example@example.com
image: morgan-example.png
order: 1
sample: true
