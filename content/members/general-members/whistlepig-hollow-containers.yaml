sample: true
id: 34
contacts:
  - company: Whistlepig Hollow Containers
    name: Zoë Sample
    phone: 705-555-0106 ext. 140
    email: zoe@whistlepig.example.com
    address: 881 Example Street
    city: Barrie
    province: Ontario
    postal: L4M 6C4
    website: whistlepig.example.com
    latitude: 44.4040
    longitude: -79.7292
