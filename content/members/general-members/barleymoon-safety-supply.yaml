sample: true
id: 3
contacts:
  - company: Barleymoon Safety Supply
    name: Ravi Standin
    phone: 905-555-0173
    email: ravi@barleymoon.example.com
    secondaryName: Zoë Specimen
    secondaryEmail: zoe@barleymoon.example.com
    address: 254 Exemplar Boulevard, Suite 200
    city: Markham
    province: Ontario
    postal: L3R 9N4
    latitude: 43.8829
    longitude: -79.3483
profile:
  - Barleymoon Safety Supply is an invented business in Markham that serves abatement contractors and consultants across the province.
