sample: true
id: 14
contacts:
  - company: Hedgelantern Safety Training
    name: Luc Exemple
    phone: 416-555-0185
    email: luc@hedgelantern.example.com
    address: 92 Placeholder Drive
    city: Toronto
    province: Ontario
    postal: M5H 7N2
    latitude: 43.6811
    longitude: -79.5045
