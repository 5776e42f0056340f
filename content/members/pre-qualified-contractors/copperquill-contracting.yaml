sample: true
id: 5
contacts:
  - company: Copperquill Contracting
    name: Ravi Exemple
    phone: 613-555-0107
    email: ravi@copperquill.example.com
    address: 713 Exemplar Boulevard
    city: Ottawa
    province: Ontario
    postal: K1P 4P3
    latitude: 45.3966
    longitude: -75.7077
services: [asbestos, lead, mould, vermiculite]
