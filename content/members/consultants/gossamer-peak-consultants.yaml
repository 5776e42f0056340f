sample: true
id: 8
contacts:
  - company: Gossamer Peak Consultants
    name: Noor Placeholder
    phone: 905-555-0149
    email: noor@gossamer.example.com
    secondaryName: Wen Example
    secondaryEmail: wen@gossamer.example.com
    address: 471 Sample Road
    city: Mississauga
    province: Ontario
    postal: L5B 9L3
    website: gossamer.example.com
    latitude: 43.5978
    longitude: -79.6553
