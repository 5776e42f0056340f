name: Opioid Remediation
goal: To support the board of directors and the association in reviewing mandates and directives to better the industry. An agenda is given before meetings.
chairs:
  - name: Casey Model
    company: Model Lake Restoration
    email: casey.model@example.com
sample: true
