sample: true
id: 21
contacts:
  - company: Tumblefern Engineering Ltd.
    name: Leah Specimen
    phone: 905-555-0164
    email: leah@tumblefern.example.com
    address: 384 Exemplar Boulevard
    city: Oakville
    province: Ontario
    postal: L6J 6A7
    website: tumblefern.example.com
    latitude: 43.4665
    longitude: -79.6851
services: [asbestos, lead, mould, vermiculite, indoor air quality]
