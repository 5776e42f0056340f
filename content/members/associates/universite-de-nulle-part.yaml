sample: true
id: 6
contacts:
  - company: Université de Nulle-Part
    name: Rosa Specimen
    phone: 613-555-0113
    email: rosa@universite-de-nulle.example.com
    secondaryName: Owen Beispiel
    secondaryEmail: owen@universite-de-nulle.example.com
    address: 704 Storybook Lane
    city: Ottawa
    province: Ontario
    postal: K1P 8C6
    website: universite-de-nulle.example.com
    latitude: 45.4168
    longitude: -75.7165
