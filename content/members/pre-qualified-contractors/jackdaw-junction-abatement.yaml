sample: true
id: 13
contacts:
  - company: Jackdaw Junction Abatement
    name: Luc Placeholder
    phone: 905-555-0119
    email: luc@jackdaw-junction.example.com
    address: 582 Mockingway Court
    city: Richmond Hill
    province: Ontario
    postal: L4C 2R7
    website: jackdaw-junction.example.com
    latitude: 43.8916
    longitude: -79.4361
services: [lead, mould]
profile:
  - Jackdaw Junction Abatement is a fictional contractor in Richmond Hill that takes on industrial shutdowns and small residential jobs alike.
