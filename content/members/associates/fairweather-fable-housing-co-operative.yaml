sample: true
id: 3
contacts:
  - company: Fairweather Fable Housing Co-operative
    name: Kofi Exemplar
    phone: 905-555-0110
    email: kofi@fairweather.example.com
    address: "21 Example Street, Unit #3"
    city: St. Catharines
    province: Ontario
    postal: L2R 2X2
    website: fairweather.example.com
    latitude: 43.1700
    longitude: -79.2344
