sample: true
id: 21
contacts:
  - company: Sparrowlatch Abatement
    name: Mei Placeholder
    phone: 905-555-0129
    email: mei@sparrowlatch.example.com
    address: 200 Storybook Lane
    city: Vaughan
    province: Ontario
    postal: L4K 2S2
    website: sparrowlatch.example.com
    latitude: 43.8112
    longitude: -79.5341
