sample: true
id: 24
contacts:
  - company: Willowcog Environmental
    name: Gord Sample
    phone: 416-555-0167
    email: gord@willowcog.example.com
    address: 841 Mockingway Court
    city: Toronto
    province: Ontario
    postal: M5H 8A2
    website: willowcog.example.com
    latitude: 43.6680
    longitude: -79.4045
services: [asbestos, lead, indoor air quality]
