sample: true
id: 24
contacts:
  - company: Puffinlatch Poly & Tape
    name: Mei Exemple
    phone: 905-555-0195
    email: mei@puffinlatch.example.com
    address: 722 Placeholder Drive
    city: Oakville
    province: Ontario
    postal: L6J 6W2
    website: puffinlatch.example.com
    latitude: 43.4726
    longitude: -79.6815
profile:
  - Puffinlatch Poly & Tape is a fictional company in Oakville, with a counter that opens before the first crews head out.
  - This is a sample profile. The member’s own words belong here.
