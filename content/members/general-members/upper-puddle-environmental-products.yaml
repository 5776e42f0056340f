sample: true
id: 31
contacts:
  - company: Upper Puddle Environmental Products
    name: Devon Specimen
    phone: 613-555-0103
    email: devon@upper-puddle.example.com
    address: 611 Makebelieve Parkway
    city: Ottawa
    province: Ontario
    postal: K1P 1Z5
    website: upper-puddle.example.com
    latitude: 45.4057
    longitude: -75.7004
