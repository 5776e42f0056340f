title: Golf sign-up
intro: Book for yourself or for a foursome. If you are fewer than four, we will find you partners.
fields:
  - { label: Name, type: name, required: true }
  - { label: Email, type: email, required: true }
  - { label: Company, help: The invoice is made out to it. }
  - { label: Mobile phone, type: phone, help: In case of rain. }
attendees:
  most: 4
  fields:
    - { label: Player, type: name, required: true }
    - { label: Ticket, type: ticket, required: true }
closes: 2027-08-12
capacity: 72
waitingList: true
prices:
  - { label: Golf and dinner, amount: 225, tax: HST }
  - { label: Golf only, amount: 165, tax: HST }
paymentLink: https://pay.example.com/golf
button: Book
thanks: See you on the first tee.
sample: true
