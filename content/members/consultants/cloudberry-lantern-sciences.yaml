sample: true
id: 4
contacts:
  - company: Cloudberry Lantern Sciences
    name: Tomás Standin
    phone: 613-555-0143
    email: tomas@cloudberry.example.com
    address: 175 Makebelieve Parkway
    city: Ottawa
    province: Ontario
    postal: K1P 6S1
    website: cloudberry.example.com
    latitude: 45.4120
    longitude: -75.7024
services: [asbestos, lead, mould, vermiculite, indoor air quality]
