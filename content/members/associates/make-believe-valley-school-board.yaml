sample: true
id: 4
contacts:
  - company: Make-Believe Valley School Board
    name: Andrés Modèle
    phone: 416-555-0111 ext. 165
    fax: 416-555-0161
    email: andres@make-believe.example.com
    address: 361 Example Street
    city: Toronto
    province: Ontario
    postal: M5H 2G7
    website: make-believe.example.com
    latitude: 43.7511
    longitude: -79.4607
profile:
  - Make-Believe Valley School Board is an invented building owner that follows the council’s guidelines when it plans renovations.
