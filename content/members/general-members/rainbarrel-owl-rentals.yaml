sample: true
id: 26
contacts:
  - company: Rainbarrel Owl Rentals
    name: Leah Sample
    phone: 519-555-0197
    email: leah@rainbarrel.example.com
    secondaryName: Josée Placeholder
    secondaryEmail: josee@rainbarrel.example.com
    address: 680 Placeholder Drive
    city: Guelph
    province: Ontario
    postal: N1H 2V7
    website: rainbarrel.example.com
    latitude: 43.5600
    longitude: -80.2937
