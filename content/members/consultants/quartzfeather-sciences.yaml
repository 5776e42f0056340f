sample: true
id: 18
contacts:
  - company: Quartzfeather Sciences
    name: Nadia Ejemplo
    phone: 905-555-0160
    fax: 905-555-0110
    email: nadia@quartzfeather.example.com
    address: 870 Mockingway Court
    city: Mississauga
    province: Ontario
    postal: L5B 5J9
    latitude: 43.5974
    longitude: -79.6504
  - company: Quartzfeather Sciences
    name: Harjit Exemplar
    phone: 780-555-0161 ext. 115
    email: harjit@quartzfeather.example.com
    address: 759 Exemplar Boulevard
    city: Edmonton
    province: Alberta
    postal: T5J 7A3
    latitude: 53.5641
    longitude: -113.5063
services: [lead, vermiculite, indoor air quality]
