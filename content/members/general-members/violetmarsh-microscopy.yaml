sample: true
id: 32
contacts:
  - company: Violetmarsh Microscopy
    name: Amara Beispiel
    phone: 905-555-0104
    email: amara@violetmarsh.example.com
    address: 304 Specimen Avenue
    city: Markham
    province: Ontario
    postal: L3R 8L6
    website: violetmarsh.example.com
    latitude: 43.8650
    longitude: -79.3435
