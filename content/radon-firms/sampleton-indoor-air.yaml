name: Sampleton Indoor Air
address: 213 Sample Road
city: Kitchener, Ontario
website: https://sampleton.example.com
logo: sampleton-indoor-air.png
contacts:
  - name: Ingrid Sample
    phone: 519-555-0189
    email: ingrid@sampleton.example.com
  - name: Liam Standin
    phone: 519-555-0139
    email: liam@sampleton.example.com
sample: true
