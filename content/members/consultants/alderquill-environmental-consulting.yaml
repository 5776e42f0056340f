sample: true
id: 1
contacts:
  - company: Alderquill Environmental Consulting
    name: Amara Sample
    phone: 905-555-0138
    email: amara@alderquill.example.com
    address: "986 Storybook Lane, Unit #3"
    city: Markham
    province: Ontario
    postal: L3R 9S2
    website: alderquill.example.com
    latitude: 43.8839
    longitude: -79.3348
services: [lead, mould, indoor air quality]
logo: alderquill-environmental-consulting.png
profile:
  - Alderquill Environmental Consulting is a fictional team of hygienists and engineers in Markham, offering site inspections, air sampling and project oversight.
  - This is a sample profile. The member’s own words belong here.
