sample: true
id: 12
contacts:
  - company: Inkberry Insulation Removal
    name: Aiko Sample
    phone: 416-555-0118
    fax: 416-555-0168
    email: aiko@inkberry.example.com
    address: 118 Storybook Lane
    city: Toronto
    province: Ontario
    postal: M5H 4H6
    website: inkberry.example.com
    latitude: 43.7046
    longitude: -79.4587
services: [lead, vermiculite]
