sample: true
id: 17
contacts:
  - company: Nettlecombe Abatement Inc.
    name: Dana Standin
    phone: 705-555-0124
    fax: 705-555-0174
    email: dana@nettlecombe.example.com
    address: 70 Makebelieve Parkway, Suite 100
    city: Sault Ste. Marie
    province: Ontario
    postal: P6A 3E2
    website: nettlecombe.example.com
services: [asbestos, vermiculite]
