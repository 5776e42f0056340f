sample: true
id: 2
contacts:
  - company: Bellwether Moth Engineering
    name: Jordan Placeholder
    phone: 519-555-0139
    fax: 519-555-0189
    email: jordan@bellwether.example.com
    address: 181 Storybook Lane
    city: Kitchener
    province: Ontario
    postal: N2G 1A4
    website: bellwether.example.com
    latitude: 43.4546
    longitude: -80.5064
services: [asbestos, lead, mould, vermiculite, indoor air quality]
