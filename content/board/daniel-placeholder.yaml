name: Daniel Placeholder
title: Treasurer
company: Mockridge Remediation Inc.
address: 90 Placeholder Avenue, Hamilton, Ontario L8P 0A0
phone: 905-555-0112
email: daniel.placeholder@example.com
image: daniel-placeholder.png
order: 3
sample: true
