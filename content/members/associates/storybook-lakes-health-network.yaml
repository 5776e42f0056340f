sample: true
id: 5
contacts:
  - company: Storybook Lakes Health Network
    name: Sam Standin
    phone: 905-555-0112
    email: sam@storybook.example.com
    address: 151 Mockingway Court
    city: Mississauga
    province: Ontario
    postal: L5B 5V9
    website: storybook.example.com
    latitude: 43.6041
    longitude: -79.6629
