sample: true
id: 20
contacts:
  - company: Rookwhistle Demolition Ltd.
    name: Harjit Sample
    phone: 905-555-0128
    email: harjit@rookwhistle.example.com
    address: 908 Placeholder Drive
    city: Brampton
    province: Ontario
    postal: L6V 8Z9
    website: rookwhistle.example.com
    latitude: 43.7200
    longitude: -79.7859
services: [asbestos, mould, vermiculite]
