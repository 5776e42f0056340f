name: Asbestos
goal: To support the board of directors and the association in reviewing mandates and directives to better the industry. An agenda is given before meetings.
chairs:
  - name: Morgan Example
    company: Examplar Abatement Ltd.
    email: morgan.example@example.com
  - name: Robin Standin
    company: Standin Demolition Co.
    email: robin.standin@example.com
sample: true
