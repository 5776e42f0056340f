sample: true
id: 17
contacts:
  - company: Pebblequay Assessments Inc.
    name: Yusuf Example
    phone: 705-555-0159
    email: yusuf@pebblequay.example.com
    address: 383 Placeholder Drive, Suite 600
    city: North Bay
    province: Ontario
    postal: P1B 3E4
    website: pebblequay.example.com
    latitude: 46.3351
    longitude: -79.4633
