sample: true
id: 19
contacts:
  - company: Lanternfish Hollow Instruments
    name: Renée Exemplar
    phone: 519-555-0190
    fax: 519-555-0140
    email: renee@lanternfish.example.com
    address: 602 Exemplar Boulevard
    city: Waterloo
    province: Ontario
    postal: N2J 7H4
    website: lanternfish.example.com
    latitude: 43.4872
    longitude: -80.5317
