sample: true
id: 1
contacts:
  - company: Acornwhistle Abatement Ltd.
    name: Priya Example
    phone: 613-555-0101 ext. 15
    email: priya@acornwhistle.example.com
    secondaryName: Gord Ejemplo
    secondaryEmail: gord@acornwhistle.example.com
    address: 595 Specimen Avenue
    city: Ottawa
    province: Ontario
    postal: K1P 5Z7
    website: acornwhistle.example.com
    latitude: 45.4099
    longitude: -75.7188
services: [lead, vermiculite]
logo: acornwhistle-abatement.png
profile:
  - Acornwhistle Abatement Ltd. is a made-up family firm in Ottawa. Its crews handle interior demolition and abatement in occupied buildings.
  - This is a sample profile. The member’s own words belong here.
