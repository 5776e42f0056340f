sample: true
id: 20
contacts:
  - company: Sparrowlatch Consulting
    name: Élise Standin
    phone: 905-555-0163
    fax: 905-555-0113
    email: elise@sparrowlatch.example.com
    address: 200 Storybook Lane
    city: Vaughan
    province: Ontario
    postal: L4K 2S2
    website: sparrowlatch.example.com
    latitude: 43.8112
    longitude: -79.5341
