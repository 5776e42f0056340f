sample: true
id: 27
contacts:
  - company: Yarrowmere Remediation
    name: Imani Exemple
    phone: 416-555-0136 ext. 190
    fax: 416-555-0186
    email: imani@yarrowmere.example.com
    address: 874 Example Street
    city: Toronto
    province: Ontario
    postal: M5H 2C7
    website: yarrowmere.example.com
    latitude: 43.6905
    longitude: -79.4531
services: [lead]
profile:
  - Yarrowmere Remediation is a fictional contractor in Toronto that takes on industrial shutdowns and small residential jobs alike.
  - This is a sample profile. The member’s own words belong here.
