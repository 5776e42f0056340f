sample: true
id: 21
contacts:
  - company: Minnowgate Legal LLP
    name: Yusuf Standin
    phone: 905-555-0192
    email: yusuf@minnowgate.example.com
    address: "164 Example Street, Unit #9"
    city: Vaughan
    province: Ontario
    postal: L4K 8G9
    website: minnowgate.example.com
    latitude: 43.8092
    longitude: -79.5531
