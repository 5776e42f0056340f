sample: true
id: 35
contacts:
  - company: Yonderbrook Trades School
    name: Theo Placeholder
    phone: 613-555-0107
    email: theo@yonderbrook.example.com
    address: 456 Exemplar Boulevard
    city: Ottawa
    province: Ontario
    postal: K1P 7E1
    website: yonderbrook.example.com
    latitude: 45.4100
    longitude: -75.7223
