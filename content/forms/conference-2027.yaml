title: Conference registration
intro: Register each person separately, with their own e-mail address. Lunch is included on both days.
fields:
  - { name: attendee, label: Name, type: name, required: true }
  - { name: work_email, label: Email, type: email, required: true }
  - { label: Company, required: true }
  - { label: Ticket, type: choice, choices: [Member, Non-member, Student], required: true }
  - { label: Days, type: choices, choices: [Wednesday, Thursday], required: true }
  - { label: Lunch, type: choice, choices: [Chicken, Fish, Vegetarian] }
  - { label: Anything we should arrange, type: paragraph, help: Such as seating or a meal. }
closes: 2027-05-05
capacity: 120
waitingList: true
prices:
  - { label: Members, amount: 195 }
  - { label: Non-members, amount: 295 }
  - { label: Students, amount: 45 }
paymentLink: https://pay.example.com/conference
thanks: We look forward to seeing you in Vancouver.
sample: true
