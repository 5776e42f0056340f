sample: true
id: 2
contacts:
  - company: Clockwork Meadow College
    name: Tomás Ejemplo
    phone: 705-555-0109
    email: tomas@clockwork.example.com
    address: 134 Sample Road
    city: Sudbury
    province: Ontario
    postal: P3E 2E4
    website: clockwork.example.com
    latitude: 46.5113
    longitude: -80.9968
