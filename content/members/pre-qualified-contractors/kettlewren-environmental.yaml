sample: true
id: 14
contacts:
  - company: Kettlewren Environmental
    name: Farah Example
    phone: 905-555-0120
    email: farah@kettlewren.example.com
    address: "750 Sample Road, Unit #9"
    city: Oshawa
    province: Ontario
    postal: L1H 9J1
    website: kettlewren.example.com
    latitude: 43.9106
    longitude: -78.8466
