name: Indoor Air Quality
goal: To support the board of directors and the association in reviewing mandates and directives to better the industry. An agenda is given before meetings.
chairs:
  - name: Mei Fictive
    company: Notional Air Sciences
    email: mei.fictive@example.com
  - name: Casey Model
    company: Model Lake Restoration
    email: casey.model@example.com
sample: true
