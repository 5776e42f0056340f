sample: true
id: 9
contacts:
  - company: Elmwhistle Filtration
    name: Rosa Ejemplo
    phone: 905-555-0180
    email: rosa@elmwhistle.example.com
    address: 192 Storybook Lane, Suite 300
    city: St. Catharines
    province: Ontario
    postal: L2R 3C8
    website: elmwhistle.example.com
    latitude: 43.1651
    longitude: -79.2381
