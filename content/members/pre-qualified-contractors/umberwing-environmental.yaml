sample: true
id: 24
contacts:
  - company: Umberwing Environmental Inc.
    name: Josée Exemplar
    phone: 416-555-0132
    email: josee@umberwing.example.com
    address: 530 Makebelieve Parkway
    city: Toronto
    province: Ontario
    postal: M5H 5P9
    website: umberwing.example.com
    latitude: 43.7459
    longitude: -79.5039
services: [asbestos, mould, vermiculite]
