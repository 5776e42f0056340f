sample: true
id: 13
contacts:
  - company: Lichenlight Occupational Hygiene
    name: Callum Beispiel
    phone: 905-555-0155
    email: callum@lichenlight.example.com
    address: 904 Mockingway Court
    city: Oshawa
    province: Ontario
    postal: L1H 6R5
    website: lichenlight.example.com
    latitude: 43.9156
    longitude: -78.8556
services: [asbestos, mould, vermiculite]
profile:
  - Lichenlight Occupational Hygiene is an invented consultancy in Oshawa that surveys buildings for designated substances and writes abatement specifications.
