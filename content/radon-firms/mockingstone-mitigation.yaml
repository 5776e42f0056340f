name: Mockingstone Mitigation
address: 103 Example Street
city: Oakville, Ontario
website: https://mockingstone.example.com
phone: 905-555-0164
logo: mockingstone-mitigation.png
contacts:
  - name: Ravi Example
    phone: 905-555-0184
    email: ravi@mockingstone.example.com
sample: true
