sample: true
id: 23
contacts:
  - company: Vesperwick Consultants
    name: Priya Esempio
    phone: 519-555-0166 ext. 140
    fax: 519-555-0116
    email: priya@vesperwick.example.com
    address: 252 Mockingway Court, Suite 100
    city: Guelph
    province: Ontario
    postal: N1H 9V2
    website: vesperwick.example.com
    latitude: 43.5604
    longitude: -80.2702
profile:
  - Vesperwick Consultants is an invented consultancy in Guelph that surveys buildings for designated substances and writes abatement specifications.
