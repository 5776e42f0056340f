sample: true
id: 15
contacts:
  - company: Northline Example Environmental
    name: Dana Esempio
    phone: 519-555-0157
    fax: 519-555-0107
    email: dana@northline.example.com
    secondaryName: Renée Sample
    secondaryEmail: renee@northline.example.com
    address: 449 Sample Road
    city: Cambridge
    province: Ontario
    postal: N1R 5C3
    website: northline.example.com
    latitude: 43.3891
    longitude: -80.3509
services: [asbestos, lead, mould, vermiculite]
logo: northline-example-environmental.png
profile:
  - Northline Example Environmental is an invented consultancy in Cambridge that surveys buildings for designated substances and writes abatement specifications.
  - A real profile would go on to say how long the firm has been in business, where it works and whom to call for a quote.
