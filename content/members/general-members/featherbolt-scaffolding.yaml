sample: true
id: 10
contacts:
  - company: Featherbolt Scaffolding Ltd.
    name: Owen Exemplar
    phone: 416-555-0181 ext. 15
    fax: 416-555-0131
    email: owen@featherbolt.example.com
    secondaryName: Noor Modèle
    secondaryEmail: noor@featherbolt.example.com
    address: 338 Specimen Avenue
    city: Toronto
    province: Ontario
    postal: M5H 9H3
    website: featherbolt.example.com
    latitude: 43.6703
    longitude: -79.4037
