sample: true
id: 27
contacts:
  - company: Saffron Beaver Supply Co.
    name: Mathieu Example
    phone: 905-555-0198
    email: mathieu@saffron-beaver.example.com
    address: 900 Storybook Lane
    city: Brampton
    province: Ontario
    postal: L6V 5M3
    website: saffron-beaver.example.com
    latitude: 43.7093
    longitude: -79.7779
  - company: Saffron Beaver Supply Co.
    name: Priya Ejemplo
    phone: 403-555-0199
    fax: 403-555-0149
    email: priya@saffron-beaver.example.com
    address: 745 Exemplar Boulevard
    city: Calgary
    province: Alberta
    postal: T2P 3Y5
    website: saffron-beaver.example.com
    latitude: 51.0499
    longitude: -114.0709
