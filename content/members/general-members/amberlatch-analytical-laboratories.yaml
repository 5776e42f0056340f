sample: true
id: 2
contacts:
  - company: Amberlatch Analytical Laboratories
    name: Amara Exemplar
    phone: 905-555-0171 ext. 165
    email: amara@amberlatch.example.com
    address: 195 Exemplar Boulevard
    city: Mississauga
    province: Ontario
    postal: L5B 5L7
    website: amberlatch.example.com
    latitude: 43.6132
    longitude: -79.6598
  - company: Amberlatch Analytical Laboratories
    name: Jordan Modèle
    phone: 716-555-0172
    fax: 716-555-0122
    email: jordan@amberlatch.example.com
    address: 812 Exemplar Boulevard
    city: Buffalo
    province: New York
    postal: 14202
    website: amberlatch.example.com
    latitude: 42.8984
    longitude: -78.8477
logo: amberlatch-analytical-laboratories.png
profile:
  - Amberlatch Analytical Laboratories is a fictional company in Mississauga, with a counter that opens before the first crews head out.
  - This is a sample profile. The member’s own words belong here.
