sample: true
id: 15
contacts:
  - company: Ironthistle Air Systems
    name: Farah Esempio
    phone: 905-555-0186 ext. 40
    email: farah@ironthistle.example.com
    address: 803 Storybook Lane
    city: Richmond Hill
    province: Ontario
    postal: L4C 8Y2
    website: ironthistle.example.com
    latitude: 43.8827
    longitude: -79.4635
