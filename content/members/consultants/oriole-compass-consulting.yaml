sample: true
id: 16
contacts:
  - company: Oriole Compass Consulting
    name: Hannah Placeholder
    phone: 519-555-0158
    email: hannah@oriole-compass.example.com
    address: 586 Mockingway Court
    city: Waterloo
    province: Ontario
    postal: N2J 4P1
    website: oriole-compass.example.com
    latitude: 43.4885
    longitude: -80.5463
services: [asbestos, lead, vermiculite, indoor air quality]
