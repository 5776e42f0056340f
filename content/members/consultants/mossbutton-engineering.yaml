sample: true
id: 14
contacts:
  - company: Mossbutton Engineering
    name: Ingrid Exemple
    phone: 519-555-0156 ext. 90
    email: ingrid@mossbutton.example.com
    address: "38 Makebelieve Parkway, Unit #9"
    city: Windsor
    province: Ontario
    postal: N9A 7T4
    website: mossbutton.example.com
    latitude: 42.2862
    longitude: -83.0186
