sample: true
id: 25
contacts:
  - company: Yellow Thimble Hygiene
    name: Marco Placeholder
    phone: 613-555-0168
    email: marco@yellow-thimble.example.com
    address: 503 Placeholder Drive
    city: Kingston
    province: Ontario
    postal: K7L 6B2
    website: yellow-thimble.example.com
    latitude: 44.2356
    longitude: -76.5000
services: [lead, vermiculite, indoor air quality]
