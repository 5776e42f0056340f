sample: true
id: 11
contacts:
  - company: Fiddlehead Comet Coatings
    name: Wen Standin
    phone: 905-555-0182
    email: wen@fiddlehead.example.com
    address: 165 Mockingway Court
    city: Mississauga
    province: Ontario
    postal: L5B 7K6
    website: fiddlehead.example.com
    latitude: 43.6199
    longitude: -79.6636
