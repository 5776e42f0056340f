sample: true
id: 3
contacts:
  - company: Bramblewick Demolition & Abatement
    name: Amara Specimen
    phone: 519-555-0105
    email: amara@bramblewick.example.com
    address: 45 Specimen Avenue
    city: Kitchener
    province: Ontario
    postal: N2G 2S4
    website: bramblewick.example.com
    latitude: 43.4430
    longitude: -80.5056
