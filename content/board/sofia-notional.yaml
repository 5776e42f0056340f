name: Sofia Notional
title: Director
company: Placeholder Engineering
address: 335 Sample Road, Kingston, Ontario K7L 0A0
phone: 613-555-0119
fax: 613-555-0159
email: sofia.notional@example.com
image: sofia-notional.png
sample: true
