sample: true
id: 12
contacts:
  - company: Gingerquay Underwriters
    name: Pavel Specimen
    phone: 905-555-0183
    email: pavel@gingerquay.example.com
    address: "791 Sample Road, Unit #12"
    city: Hamilton
    province: Ontario
    postal: L8P 1B3
    website: gingerquay.example.com
    latitude: 43.2253
    longitude: -79.8912
profile:
  - Gingerquay Underwriters is a fictional company in Hamilton, with a counter that opens before the first crews head out.
  - This is a sample profile. The member’s own words belong here.
