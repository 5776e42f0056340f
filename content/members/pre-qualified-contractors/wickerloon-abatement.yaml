sample: true
id: 26
contacts:
  - company: Wickerloon Abatement Ltd.
    name: Marco Beispiel
    phone: 705-555-0135
    email: marco@wickerloon.example.com
    address: 448 Exemplar Boulevard
    city: Peterborough
    province: Ontario
    postal: K9H 3H1
    website: wickerloon.example.com
    latitude: 44.3403
    longitude: -78.3615
services: [asbestos, lead, mould]
