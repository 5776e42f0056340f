sample: true
id: 7
contacts:
  - company: Dewlantern Laboratories Inc.
    name: Andrés Placeholder
    phone: 905-555-0178
    fax: 905-555-0128
    email: andres@dewlantern.example.com
    address: 566 Storybook Lane
    city: Mississauga
    province: Ontario
    postal: L5B 7G4
    website: dewlantern.example.com
    latitude: 43.6188
    longitude: -79.6701
profile:
  - Dewlantern Laboratories Inc. is an invented business in Mississauga that serves abatement contractors and consultants across the province.
