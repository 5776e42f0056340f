sample: true
id: 19
contacts:
  - company: Quillback Hollow Environmental
    name: Nadia Esempio
    phone: 416-555-0127
    fax: 416-555-0177
    email: nadia@quillback.example.com
    address: 507 Sample Road
    city: Toronto
    province: Ontario
    postal: M5H 6N5
    website: quillback.example.com
    latitude: 43.7318
    longitude: -79.5104
services: [asbestos, vermiculite]
