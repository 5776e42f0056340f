sample: true
id: 5
contacts:
  - company: Cobblefinch Equipment Rentals
    name: Bea Exemple
    phone: 416-555-0175
    fax: 416-555-0125
    email: bea@cobblefinch.example.com
    address: 853 Placeholder Drive
    city: Toronto
    province: Ontario
    postal: M5H 7Y5
    website: cobblefinch.example.com
    latitude: 43.6956
    longitude: -79.3923
  - company: Cobblefinch Equipment Rentals
    name: Tomás Esempio
    phone: 613-555-0176 ext. 190
    email: tomas@cobblefinch.example.com
    address: 87 Placeholder Drive
    city: Ottawa
    province: Ontario
    postal: K1P 8R9
    website: cobblefinch.example.com
    latitude: 45.4217
    longitude: -75.7208
logo: cobblefinch-equipment-rentals.png
profile:
  - Cobblefinch Equipment Rentals is an invented business in Toronto that serves abatement contractors and consultants across the province.
  - A real profile would go on to say how long the firm has been in business, where it works and whom to call for a quote.
