name: Demo Ridge Radon Services
address: 15 Example Street
city: Toronto, Ontario
website: https://demo-ridge.example.com
phone: 416-555-0160
logo: demo-ridge-radon-services.png
contacts:
  - name: Avery Example
    phone: 416-555-0180
    email: avery@demo-ridge.example.com
sample: true
