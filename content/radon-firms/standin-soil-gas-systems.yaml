name: Standin Soil Gas Systems
address: 257 Specimen Drive
city: Ottawa, Ontario
website: https://standin.example.com
logo: standin-soil-gas-systems.png
contacts:
  - name: Yasmin Standin
    phone: 613-555-0191
    email: yasmin@standin.example.com
sample: true
