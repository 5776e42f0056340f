sample: true
id: 17
contacts:
  - company: Kindlewick Protective Wear
    name: Callum Placeholder
    phone: 519-555-0188
    email: callum@kindlewick.example.com
    address: 698 Storybook Lane
    city: Windsor
    province: Ontario
    postal: N9A 7G1
    website: kindlewick.example.com
    latitude: 42.2894
    longitude: -83.0227
profile:
  - Kindlewick Protective Wear is an invented business in Windsor that serves abatement contractors and consultants across the province.
