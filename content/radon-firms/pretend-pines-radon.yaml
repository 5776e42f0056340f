name: Pretend Pines Radon
address: 191 Example Street
city: Mississauga, Ontario
website: https://pretend-pines.example.com
phone: 905-555-0168
logo: pretend-pines-radon.png
contacts:
  - name: Sam Example
    phone: 905-555-0188
    email: sam@pretend-pines.example.com
sample: true
