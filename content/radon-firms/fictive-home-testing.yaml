name: Fictive Home Testing
address: 59 Placeholder Avenue
city: Guelph, Ontario
website: https://fictive.example.com
phone: 519-555-0162
logo: fictive-home-testing.png
contacts:
  - name: Liam Specimen
    phone: 519-555-0182
    email: liam@fictive.example.com
sample: true
