sample: true
id: 22
contacts:
  - company: Underbough Risk Advisors
    name: Josée Beispiel
    phone: 905-555-0165
    email: josee@underbough.example.com
    secondaryName: Mathieu Exemple
    secondaryEmail: mathieu@underbough.example.com
    address: "426 Placeholder Drive, Unit #6"
    city: Burlington
    province: Ontario
    postal: L7R 2C5
    website: underbough.example.com
    latitude: 43.3378
    longitude: -79.8168
services: [asbestos, lead, mould, indoor air quality]
