sample: true
id: 8
contacts:
  - company: Duskwillow Training Centre
    name: Sam Example
    phone: 705-555-0179
    email: sam@duskwillow.example.com
    address: 389 Makebelieve Parkway
    city: Sudbury
    province: Ontario
    postal: P3E 6C2
    website: duskwillow.example.com
    latitude: 46.5139
    longitude: -81.0123
logo: duskwillow-training-centre.png
custom: |
  **Duskwillow** is a made-up school for the trades. Its sample courses include:

  - Asbestos awareness
  - Respirator care
  - Supervisor refreshers

  See [News & Events](/news-events) for the council’s own sessions.
