sample: true
id: 5
contacts:
  - company: Écoconseil Lièvre-d’Argent
    name: Andrés Beispiel
    phone: 613-555-0145
    fax: 613-555-0195
    email: andres@ecoconseil-lievre-dargent.example.com
    address: 45 Makebelieve Parkway, Suite 400
    city: Ottawa
    province: Ontario
    postal: K1P 2J1
    website: ecoconseil-lievre-dargent.example.com
    latitude: 45.4239
    longitude: -75.7142
  - company: Écoconseil Lièvre-d’Argent
    name: Sam Exemple
    phone: 514-555-0146 ext. 40
    email: sam@ecoconseil-lievre-dargent.example.com
    address: 19 rue de l’Exemple
    city: Montréal
    province: Quebec
    postal: H3B 4W2
    website: ecoconseil-lievre-dargent.example.com
    latitude: 45.5100
    longitude: -73.6110
profile:
  - Écoconseil Lièvre-d’Argent is an invented consultancy in Ottawa that surveys buildings for designated substances and writes abatement specifications.
