sample: true
id: 26
contacts:
  - company: Zéphyr-des-Bois Experts-conseils
    name: Imani Example
    phone: 613-555-0169
    fax: 613-555-0119
    email: imani@zephyr-des.example.com
    address: 252 Example Street
    city: Ottawa
    province: Ontario
    postal: K1P 7H4
    website: zephyr-des.example.com
    latitude: 45.4002
    longitude: -75.7030
