name: Taylor Demo
title: Director
company: Demo Valley Contracting
address: 300 Example Street, Barrie, Ontario L4M 0A0
phone: 705-555-0118
email: taylor.demo@example.com
sample: true
