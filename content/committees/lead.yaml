name: Lead
goal: To support the board of directors and the association in reviewing mandates and directives to better the industry. An agenda is given before meetings.
chairs:
  - name: Amélie Exemple
    company: Fictive Hygiene Group
    email: amelie.exemple@example.com
  - name: Taylor Demo
    company: Demo Valley Contracting
    email: taylor.demo@example.com
sample: true
