name: Examplar Radon Solutions
address: 37 Sample Road
city: London, Ontario
website: https://examplar.example.com
logo: examplar-radon-solutions.png
contacts:
  - name: Noor Sample
    phone: 519-555-0181
    email: noor@examplar.example.com
  - name: Elena Example
    phone: 519-555-0131
    email: elena@examplar.example.com
sample: true
