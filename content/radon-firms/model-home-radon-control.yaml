name: Model Home Radon Control
address: 125 Sample Road
city: Thunder Bay, Ontario
website: https://model-home.example.com
logo: model-home-radon-control.png
contacts:
  - name: Hana Sample
    phone: 807-555-0185
    email: hana@model-home.example.com
  - name: Yasmin Example
    phone: 807-555-0135
    email: yasmin@model-home.example.com
sample: true
