sample: true
id: 1
contacts:
  - company: Borough of Little Example
    name: Bea Example
    phone: 905-555-0108
    fax: 905-555-0158
    email: bea@borough-of-little.example.com
    address: 291 Specimen Avenue, Suite 100
    city: Mississauga
    province: Ontario
    postal: L5B 4T6
    latitude: 43.6146
    longitude: -79.6617
profile:
  - Borough of Little Example is an invented building owner that follows the council’s guidelines when it plans renovations.
  - This is a sample profile. The member’s own words belong here.
