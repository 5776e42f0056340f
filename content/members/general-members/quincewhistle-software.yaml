sample: true
id: 25
contacts:
  - company: Quincewhistle Software
    name: Élise Esempio
    phone: 905-555-0196 ext. 90
    fax: 905-555-0146
    email: elise@quincewhistle.example.com
    address: 711 Exemplar Boulevard
    city: Burlington
    province: Ontario
    postal: L7R 7L3
    latitude: 43.3356
    longitude: -79.8214
