name: Contractors
goal: To support the board of directors and the association in reviewing mandates and directives to better the industry. An agenda is given before meetings.
chairs:
  - name: Daniel Placeholder
    company: Mockridge Remediation Inc.
    email: daniel.placeholder@example.com
sample: true
