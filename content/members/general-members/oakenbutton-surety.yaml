sample: true
id: 23
contacts:
  - company: Oakenbutton Surety
    name: Harjit Beispiel
    phone: 905-555-0194
    email: harjit@oakenbutton.example.com
    address: 882 Example Street, Suite 500
    city: Brampton
    province: Ontario
    postal: L6V 9C9
    website: oakenbutton.example.com
    latitude: 43.7117
    longitude: -79.7920
