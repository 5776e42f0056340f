sample: true
id: 11
contacts:
  - company: Juniper Kite Environmental
    name: Luc Modèle
    phone: 416-555-0152
    email: luc@juniper-kite.example.com
    address: 164 Exemplar Boulevard, Suite 500
    city: Toronto
    province: Ontario
    postal: M5H 2R9
    website: juniper-kite.example.com
    latitude: 43.7446
    longitude: -79.4800
