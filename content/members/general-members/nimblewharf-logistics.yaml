sample: true
id: 22
contacts:
  - company: Nimblewharf Logistics
    name: Nadia Specimen
    phone: 416-555-0193
    fax: 416-555-0143
    email: nadia@nimblewharf.example.com
    address: 364 Placeholder Drive
    city: Toronto
    province: Ontario
    postal: M5H 8P3
    website: nimblewharf.example.com
    latitude: 43.6943
    longitude: -79.4852
