name: Specimen Point Laboratories
address: 235 Placeholder Avenue
city: Sudbury, Ontario
website: https://specimen-point.example.com
phone: 705-555-0170
logo: specimen-point-laboratories.png
contacts:
  - name: Theo Specimen
    phone: 705-555-0190
    email: theo@specimen-point.example.com
sample: true
