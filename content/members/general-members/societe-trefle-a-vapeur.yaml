sample: true
id: 28
contacts:
  - company: Société Trèfle-à-Vapeur
    name: Gord Exemplar
    phone: 613-555-0100
    email: gord@societe-trefle.example.com
    address: 468 Mockingway Court
    city: Ottawa
    province: Ontario
    postal: K1P 9H8
    website: societe-trefle.example.com
    latitude: 45.4013
    longitude: -75.7097
