name: Membership
goal: To audit applications for membership. The committee is made up of board members.
chairs:
  - name: Sofia Notional
    company: Placeholder Engineering
    email: sofia.notional@example.com
  - name: Daniel Placeholder
    company: Mockridge Remediation Inc.
    email: daniel.placeholder@example.com
sample: true
