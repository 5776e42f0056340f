name: Mould
goal: To support the board of directors and the association in reviewing mandates and directives to better the industry. An agenda is given before meetings.
chairs:
  - name: Jordan Testwell
    company: Testwell Training Inc.
    email: jordan.testwell@example.com
sample: true
