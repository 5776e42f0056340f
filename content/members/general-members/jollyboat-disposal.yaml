sample: true
id: 16
contacts:
  - company: Jollyboat Disposal Inc.
    name: Siobhán Sample
    phone: 905-555-0187
    fax: 905-555-0137
    email: siobhan@jollyboat.example.com
    address: 363 Example Street, Suite 400
    city: Oshawa
    province: Ontario
    postal: L1H 8V6
    website: jollyboat.example.com
    latitude: 43.9194
    longitude: -78.8746
