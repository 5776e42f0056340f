sample: true
id: 9
contacts:
  - company: Hazelmoor & Wrenn
    name: Pavel Ejemplo
    phone: 905-555-0150
    email: pavel@hazelmoor.example.com
    address: 752 Makebelieve Parkway
    city: Hamilton
    province: Ontario
    postal: L8P 6R8
    website: hazelmoor.example.com
    latitude: 43.2319
    longitude: -79.8894
services: [asbestos, lead, mould, vermiculite, indoor air quality]
