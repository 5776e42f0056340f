sample: true
id: 2
contacts:
  - company: Badgerbrook Environmental Contracting
    name: Marco Exemplar
    phone: 905-555-0102
    email: marco@badgerbrook.example.com
    address: "199 Makebelieve Parkway, Unit #3"
    city: Mississauga
    province: Ontario
    postal: L5B 1K1
    website: badgerbrook.example.com
    latitude: 43.5962
    longitude: -79.6709
  - company: Badgerbrook Environmental Contracting
    name: Imani Modèle
    phone: 613-555-0103
    fax: 613-555-0153
    email: imani@badgerbrook.example.com
    address: 915 Storybook Lane, Suite 400
    city: Ottawa
    province: Ontario
    postal: K1P 7B6
    website: badgerbrook.example.com
    latitude: 45.4089
    longitude: -75.6922
  - company: Badgerbrook Environmental Contracting
    name: Devon Standin
    phone: 705-555-0104
    email: devon@badgerbrook.example.com
    address: 884 Example Street
    city: Sudbury
    province: Ontario
    postal: P3E 8C1
    website: badgerbrook.example.com
    latitude: 46.5155
    longitude: -81.0236
services: [asbestos]
logo: badgerbrook-environmental-contracting.png
profile:
  - Badgerbrook Environmental Contracting is a fictional contractor in Mississauga that takes on industrial shutdowns and small residential jobs alike.
  - A real profile would go on to say how long the firm has been in business, where it works and whom to call for a quote.
