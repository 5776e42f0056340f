sample: true
id: 15
contacts:
  - company: Larkspindle Restoration Ltd.
    name: Siobhán Ejemplo
    phone: 905-555-0121 ext. 115
    fax: 905-555-0171
    email: siobhan@larkspindle.example.com
    address: 757 Storybook Lane
    city: Hamilton
    province: Ontario
    postal: L8P 6A4
    latitude: 43.2485
    longitude: -79.8718
  - company: Larkspindle Restoration Ltd.
    name: Callum Exemplar
    phone: 905-555-0122
    email: callum@larkspindle.example.com
    address: 189 Sample Road
    city: St. Catharines
    province: Ontario
    postal: L2R 2P6
    latitude: 43.1533
    longitude: -79.2603
services: [asbestos, mould]
