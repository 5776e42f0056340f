name: Imaginary Lake Environmental
address: 81 Specimen Drive
city: Hamilton, Ontario
website: https://imaginary-lake.example.com
logo: imaginary-lake-environmental.png
contacts:
  - name: Chloé Standin
    phone: 905-555-0183
    email: chloe@imaginary-lake.example.com
sample: true
