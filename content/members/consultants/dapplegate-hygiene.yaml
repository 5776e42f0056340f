sample: true
id: 4.1
contacts:
  - company: Dapplegate Hygiene Inc.
    name: Kofi Specimen
    phone: 905-555-0144
    email: kofi@dapplegate.example.com
    address: 849 Mockingway Court
    city: Mississauga
    province: Ontario
    postal: L5B 6C3
    website: dapplegate.example.com
    latitude: 43.5971
    longitude: -79.6483
services: [asbestos, lead, mould, vermiculite, indoor air quality]
profile:
  - Dapplegate Hygiene Inc. is a fictional team of hygienists and engineers in Mississauga, offering site inspections, air sampling and project oversight.
  - This is a sample profile. The member’s own words belong here.
