name: Amélie Exemple
title: Secretary
company: Fictive Hygiene Group
address: 125 Specimen Drive, Ottawa, Ontario K1P 0A0
phone: 613-555-0113
fax: 613-555-0153
email: amelie.exemple@example.com
image: amelie-exemple.png
order: 4
sample: true
