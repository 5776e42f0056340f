sample: true
id: 6
contacts:
  - company: Crookedspoon Waste Services
    name: Kofi Sample
    phone: 613-555-0177
    email: kofi@crookedspoon.example.com
    address: 594 Makebelieve Parkway
    city: Ottawa
    province: Ontario
    postal: K1P 2Y2
    website: crookedspoon.example.com
    latitude: 45.4184
    longitude: -75.7164
