name: Testwell Inspections
address: 279 Example Street
city: Barrie, Ontario
website: https://testwell.example.com
phone: 705-555-0172
logo: testwell-inspections.png
contacts:
  - name: Wes Example
    phone: 705-555-0192
    email: wes@testwell.example.com
sample: true
