sample: true
id: 29
contacts:
  - company: Thistledown Gauge Works
    name: Marco Modèle
    phone: 705-555-0101 ext. 115
    email: marco@thistledown.example.com
    address: "701 Storybook Lane, Unit #6"
    city: Peterborough
    province: Ontario
    postal: K9H 5L2
    website: thistledown.example.com
    latitude: 44.3285
    longitude: -78.3622
