sample: true
id: 18
contacts:
  - company: Laboratoires Chouette-Dorée
    name: Ingrid Example
    phone: 514-555-0189
    email: ingrid@laboratoires-chouette-doree.example.com
    secondaryName: Dana Ejemplo
    secondaryEmail: dana@laboratoires-chouette-doree.example.com
    address: 907 rue de l’Exemple
    city: Montréal
    province: Quebec
    postal: H3B 4C9
    website: laboratoires-chouette-doree.example.com
    latitude: 45.5189
    longitude: -73.5811
profile:
  - Laboratoires Chouette-Dorée is a fictional company in Montréal, with a counter that opens before the first crews head out.
  - This is a sample profile. The member’s own words belong here.
