sample: true
id: 6
contacts:
  - company: Driftlantern Site Services
    name: Tomás Example
    phone: 705-555-0110
    email: tomas@driftlantern.example.com
    address: 287 Storybook Lane, Suite 500
    city: Sudbury
    province: Ontario
    postal: P3E 7L4
    website: driftlantern.example.com
    latitude: 46.5093
    longitude: -81.0042
