sample: true
id: 7
contacts:
  - company: Eiderpost Environmental Ltd.
    name: Kofi Ejemplo
    phone: 905-555-0111 ext. 65
    email: kofi@eiderpost.example.com
    address: "296 Storybook Lane, Unit #12"
    city: St. Catharines
    province: Ontario
    postal: L2R 3P1
    website: eiderpost.example.com
    latitude: 43.1703
    longitude: -79.2615
services: [asbestos, lead, vermiculite]
