sample: true
id: 7
contacts:
  - company: Fernwhistle Air Quality
    name: Owen Sample
    phone: 416-555-0148
    fax: 416-555-0198
    email: owen@fernwhistle.example.com
    address: 921 Specimen Avenue
    city: Toronto
    province: Ontario
    postal: M5H 2J6
    latitude: 43.7248
    longitude: -79.4380
services: [asbestos, mould, indoor air quality]
logo: fernwhistle-air-quality.png
custom: |
  **Fernwhistle** is a fictional practice that looks into indoor air complaints in three steps:

  1. Interviews and a walk-through
  2. Measurements
  3. A report in plain language
