name: Casey Model
title: Director
company: Model Lake Restoration
address: 405 Specimen Drive, Sudbury, Ontario P3E 0A0
phone: 705-555-0121 ext. 204
email: casey.model@example.com
sample: true
