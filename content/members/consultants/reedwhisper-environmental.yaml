sample: true
id: 19
contacts:
  - company: Reedwhisper Environmental
    name: Mei Modèle
    phone: 416-555-0162
    email: mei@reedwhisper.example.com
    address: 337 Makebelieve Parkway
    city: Toronto
    province: Ontario
    postal: M5H 8S9
    website: reedwhisper.example.com
    latitude: 43.6951
    longitude: -79.4668
services: [asbestos, lead, mould, vermiculite, indoor air quality]
profile:
  - Reedwhisper Environmental is an invented consultancy in Toronto that surveys buildings for designated substances and writes abatement specifications.
