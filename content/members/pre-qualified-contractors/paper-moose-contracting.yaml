sample: true
id: paper-moose
contacts:
  - company: Paper Moose Contracting
    name: Yusuf Exemple
    phone: 905-555-0126 ext. 140
    email: yusuf@paper-moose.example.com
    address: 738 Example Street
    city: Vaughan
    province: Ontario
    postal: L4K 2J2
    website: paper-moose.example.com
    latitude: 43.8118
    longitude: -79.5495
services: [asbestos, mould]
logo: paper-moose-contracting.png
profile:
  - Paper Moose Contracting is a fictional contractor in Vaughan that takes on industrial shutdowns and small residential jobs alike.
  - A real profile would go on to say how long the firm has been in business, where it works and whom to call for a quote.
