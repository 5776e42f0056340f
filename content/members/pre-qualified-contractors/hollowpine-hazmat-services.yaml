sample: true
id: 11
contacts:
  - company: Hollowpine Hazmat Services
    name: Wen Exemple
    phone: 807-555-0117
    email: wen@hollowpine.example.com
    secondaryName: Pavel Esempio
    secondaryEmail: pavel@hollowpine.example.com
    address: 599 Mockingway Court, Suite 600
    city: Thunder Bay
    province: Ontario
    postal: P7B 9Y3
    website: hollowpine.example.com
    latitude: 48.4344
    longitude: -89.2588
services: [lead, mould]
