name: Notional Air Sciences
address: 147 Placeholder Avenue
city: Markham, Ontario
website: https://notional.example.com
phone: 905-555-0166
logo: notional-air-sciences.png
contacts:
  - name: Marcus Specimen
    phone: 905-555-0186
    email: marcus@notional.example.com
sample: true
