sample: true
id: 1
contacts:
  - company: 4 Winds & a Kettle Supply
    name: Devon Ejemplo
    phone: 416-555-0170
    email: devon@4-winds.example.com
    address: 389 Mockingway Court
    city: Toronto
    province: Ontario
    postal: M5H 4L1
    website: 4-winds.example.com
    latitude: 43.6629
    longitude: -79.4465
