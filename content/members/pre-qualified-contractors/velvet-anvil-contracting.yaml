sample: true
id: 25
contacts:
  - company: Velvet Anvil Contracting
    name: Mathieu Modèle
    phone: 519-555-0133
    fax: 519-555-0183
    email: mathieu@velvet-anvil.example.com
    secondaryName: Priya Standin
    secondaryEmail: priya@velvet-anvil.example.com
    address: 473 Makebelieve Parkway
    city: London
    province: Ontario
    postal: N6A 6A2
    latitude: 43.0065
    longitude: -81.2854
  - company: Velvet Anvil Contracting
    name: Gord Specimen
    phone: 519-555-0134
    email: gord@velvet-anvil.example.com
    address: 720 Storybook Lane
    city: Windsor
    province: Ontario
    postal: N9A 4A2
    latitude: 42.3041
    longitude: -83.0216
