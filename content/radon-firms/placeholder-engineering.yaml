name: Placeholder Engineering
address: 169 Specimen Drive
city: Kingston, Ontario
website: https://placeholder.example.com
logo: placeholder-engineering.png
contacts:
  - name: Elena Standin
    phone: 613-555-0187
    email: elena@placeholder.example.com
sample: true
