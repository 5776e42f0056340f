sample: true
id: 28
contacts:
  - company: Zigzag Heron Services
    name: Devon Esempio
    phone: 613-555-0137
    email: devon@zigzag-heron.example.com
    address: 955 Mockingway Court
    city: Ottawa
    province: Ontario
    postal: K1P 7P8
    website: zigzag-heron.example.com
    latitude: 45.4132
    longitude: -75.7059
services: [lead, mould, vermiculite]
