sample: true
id: 5.1
contacts:
  - company: Décontamination Hibou-Bleu
    name: Zoë Esempio
    phone: 613-555-0108
    email: zoe@decontamination-hibou-bleu.example.com
    address: 88 Storybook Lane
    city: Ottawa
    province: Ontario
    postal: K1P 2C8
    website: decontamination-hibou-bleu.example.com
    latitude: 45.4121
    longitude: -75.7087
  - company: Décontamination Hibou-Bleu
    name: Theo Sample
    phone: 514-555-0109
    fax: 514-555-0159
    email: theo@decontamination-hibou-bleu.example.com
    secondaryName: Bea Placeholder
    secondaryEmail: bea@decontamination-hibou-bleu.example.com
    address: 923 rue de l’Exemple
    city: Montréal
    province: Quebec
    postal: H3B 3M4
    website: decontamination-hibou-bleu.example.com
    latitude: 45.5229
    longitude: -73.6012
services: [asbestos, lead, mould, vermiculite]
logo: decontamination-hibou-bleu.png
profile:
  - Décontamination Hibou-Bleu is an invented contractor that removes asbestos, lead and mould from schools, offices and homes around Ottawa.
  - A real profile would go on to say how long the firm has been in business, where it works and whom to call for a quote.
