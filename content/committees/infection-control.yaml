name: Infection Control
goal: To support the board of directors and the association in reviewing mandates and directives to better the industry. An agenda is given before meetings.
chairs:
  - name: Omar Mockford
    company: Mockford Safety Supply
    email: omar.mockford@example.com
sample: true
