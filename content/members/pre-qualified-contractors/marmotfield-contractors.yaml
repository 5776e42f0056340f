sample: true
id: 16
contacts:
  - company: Marmotfield Contractors
    name: Ingrid Modèle
    phone: 519-555-0123
    email: ingrid@marmotfield.example.com
    address: 147 Specimen Avenue
    city: Cambridge
    province: Ontario
    postal: N1R 1S4
    website: marmotfield.example.com
    latitude: 43.3844
    longitude: -80.3153
services: [asbestos, lead, mould, vermiculite]
