name: Designated Substances and Hazardous Materials Assessment
goal: To support the board of directors and the association in reviewing mandates and directives to better the industry. An agenda is given before meetings.
chairs:
  - name: Kwame Specimen
    company: Specimen Point Laboratories
    email: kwame.specimen@example.com
sample: true
