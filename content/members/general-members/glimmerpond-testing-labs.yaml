sample: true
id: 13
contacts:
  - company: Glimmerpond Testing Labs
    name: Aiko Beispiel
    phone: 519-555-0184
    fax: 519-555-0134
    email: aiko@glimmerpond.example.com
    address: 898 Sample Road
    city: London
    province: Ontario
    postal: N6A 3J8
    website: glimmerpond.example.com
    latitude: 43.0106
    longitude: -81.2792
