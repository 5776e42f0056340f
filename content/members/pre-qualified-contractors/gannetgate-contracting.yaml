sample: true
id: 10
contacts:
  - company: Gannetgate Contracting Inc.
    name: Noor Beispiel
    phone: 905-555-0116 ext. 90
    email: noor@gannetgate.example.com
    address: 143 Mockingway Court
    city: Hamilton
    province: Ontario
    postal: L8P 8G5
    website: gannetgate.example.com
    latitude: 43.2326
    longitude: -79.8614
