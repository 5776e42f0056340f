sample: true
id: 4
contacts:
  - company: Cinderfinch Remediation Inc.
    name: Jordan Beispiel
    phone: 705-555-0106 ext. 40
    fax: 705-555-0156
    email: jordan@cinderfinch.example.com
    address: 316 Storybook Lane
    city: Barrie
    province: Ontario
    postal: L4M 6G5
    website: cinderfinch.example.com
    latitude: 44.4112
    longitude: -79.7106
services: [asbestos, mould, vermiculite]
profile:
  - Cinderfinch Remediation Inc. is a made-up family firm in Barrie. Its crews handle interior demolition and abatement in occupied buildings.
