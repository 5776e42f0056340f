sample: true
id: 12
contacts:
  - company: Kestrelmere Consulting Group
    name: Farah Standin
    phone: 905-555-0153
    email: farah@kestrelmere.example.com
    address: 371 Exemplar Boulevard
    city: Markham
    province: Ontario
    postal: L3R 7S7
    website: kestrelmere.example.com
    latitude: 43.8858
    longitude: -79.3250
  - company: Kestrelmere Consulting Group
    name: Siobhán Specimen
    phone: 613-555-0154
    fax: 613-555-0104
    email: siobhan@kestrelmere.example.com
    address: 57 Example Street
    city: Kingston
    province: Ontario
    postal: K7L 4H9
    website: kestrelmere.example.com
    latitude: 44.2426
    longitude: -76.5307
services: [lead, mould, vermiculite, indoor air quality]
