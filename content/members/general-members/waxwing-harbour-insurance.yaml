sample: true
id: 33
contacts:
  - company: Waxwing Harbour Insurance
    name: Jordan Exemple
    phone: 519-555-0105
    fax: 519-555-0155
    email: jordan@waxwing-harbour.example.com
    secondaryName: Ravi Esempio
    secondaryEmail: ravi@waxwing-harbour.example.com
    address: 770 Makebelieve Parkway
    city: Kitchener
    province: Ontario
    postal: N2G 7L2
    website: waxwing-harbour.example.com
    latitude: 43.4477
    longitude: -80.5052
