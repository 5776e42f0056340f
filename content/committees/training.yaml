name: Training
goal: To support the board of directors and the association in reviewing mandates and directives to better the industry. An agenda is given before meetings.
chairs:
  - name: Priya Sample
    company: Sampleton Environmental Consulting
    email: priya.sample@example.com
sample: true
