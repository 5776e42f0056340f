sample: true
id: 22
contacts:
  - company: Thimblerock Site Works
    name: Élise Example
    phone: 905-555-0130
    fax: 905-555-0180
    email: elise@thimblerock.example.com
    address: 112 Exemplar Boulevard
    city: Burlington
    province: Ontario
    postal: L7R 1J2
    website: thimblerock.example.com
    latitude: 43.3467
    longitude: -79.8353
services: [mould]
profile:
  - Thimblerock Site Works is an invented contractor that removes asbestos, lead and mould from schools, offices and homes around Burlington.
