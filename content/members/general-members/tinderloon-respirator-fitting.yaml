sample: true
id: 30
contacts:
  - company: Tinderloon Respirator Fitting
    name: Imani Standin
    phone: 416-555-0102
    fax: 416-555-0152
    email: imani@tinderloon.example.com
    address: 226 Specimen Avenue
    city: Toronto
    province: Ontario
    postal: M5H 8T2
    website: tinderloon.example.com
    latitude: 43.6887
    longitude: -79.4456
profile:
  - Tinderloon Respirator Fitting is a fictional company in Toronto, with a counter that opens before the first crews head out.
  - This is a sample profile. The member’s own words belong here.
