sample: true
id: 8
contacts:
  - company: Fablestone Abatement Group
    name: Andrés Exemplar
    phone: 416-555-0112
    fax: 416-555-0162
    email: andres@fablestone.example.com
    address: 226 Placeholder Drive
    city: Toronto
    province: Ontario
    postal: M5H 7K1
    website: fablestone.example.com
    latitude: 43.6999
    longitude: -79.4050
  - company: Fablestone Abatement Group
    name: Sam Modèle
    phone: 403-555-0113
    email: sam@fablestone.example.com
    address: 980 Specimen Avenue
    city: Calgary
    province: Alberta
    postal: T2P 6P9
    website: fablestone.example.com
    latitude: 51.0556
    longitude: -114.0930
  - company: Fablestone Abatement Group
    name: Rosa Standin
    phone: 604-555-0114
    email: rosa@fablestone.example.com
    address: 261 Sample Road
    city: Vancouver
    province: British Columbia
    postal: V6B 5K8
    website: fablestone.example.com
    latitude: 49.2592
    longitude: -123.1218
services: [lead, vermiculite]
logo: fablestone-abatement-group.png
custom: |
  **Fablestone** is an invented firm with three offices. Its divisions are:

  - Abatement and interior demolition
  - Insulation and firestopping
  - Emergency response

  Its sample crews work to the council’s [guidelines](/guidelines).
