sample: true
id: 20
contacts:
  - company: Maplecog Vacuum Company
    name: Hannah Modèle
    phone: 705-555-0191 ext. 65
    email: hannah@maplecog.example.com
    address: 11 Storybook Lane
    city: North Bay
    province: Ontario
    postal: P1B 7B3
    website: maplecog.example.com
    latitude: 46.3243
    longitude: -79.4487
