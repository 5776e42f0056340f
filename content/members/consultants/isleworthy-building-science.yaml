sample: true
id: 10
contacts:
  - company: Isleworthy Building Science
    name: Aiko Exemplar
    phone: 519-555-0151 ext. 65
    fax: 519-555-0101
    email: aiko@isleworthy.example.com
    address: 367 Mockingway Court
    city: London
    province: Ontario
    postal: N6A 9J1
    website: isleworthy.example.com
    latitude: 42.9959
    longitude: -81.2544
services: [asbestos, lead, mould, indoor air quality]
profile:
  - Isleworthy Building Science is a fictional team of hygienists and engineers in London, offering site inspections, air sampling and project oversight.
  - This is a sample profile. The member’s own words belong here.
