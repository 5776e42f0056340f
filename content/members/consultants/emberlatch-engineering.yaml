sample: true
id: 6
contacts:
  - company: Emberlatch Engineering Ltd.
    name: Rosa Esempio
    phone: 905-555-0147
    email: rosa@emberlatch.example.com
    address: "959 Placeholder Drive, Unit #12"
    city: St. Catharines
    province: Ontario
    postal: L2R 7R8
    website: emberlatch.example.com
    latitude: 43.1640
    longitude: -79.2609
services: [asbestos, mould, vermiculite]
