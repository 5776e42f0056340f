sample: true
id: 9
contacts:
  - company: Foxglove & Ferrule Restoration
    name: Owen Specimen
    phone: 905-555-0115
    fax: 905-555-0165
    email: owen@foxglove.example.com
    address: 582 Makebelieve Parkway
    city: Mississauga
    province: Ontario
    postal: L5B 5J7
    website: foxglove.example.com
    latitude: 43.6210
    longitude: -79.6790
services: [asbestos, lead, mould, vermiculite]
profile:
  - Foxglove & Ferrule Restoration is a made-up family firm in Mississauga. Its crews handle interior demolition and abatement in occupied buildings.
