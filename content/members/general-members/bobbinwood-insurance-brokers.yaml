sample: true
id: 4
contacts:
  - company: Bobbinwood Insurance Brokers
    name: Theo Beispiel
    phone: 519-555-0174
    email: theo@bobbinwood.example.com
    address: "406 Exemplar Boulevard, Unit #3"
    city: Kitchener
    province: Ontario
    postal: N2G 6C8
    website: bobbinwood.example.com
    latitude: 43.4352
    longitude: -80.5087
