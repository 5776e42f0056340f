title: Golf sign-up
intro: Each player signs up alone. Tell us who is in your foursome, or we will find you one.
fields:
  - { name: player, label: Name, type: name, required: true }
  - { name: player_email, label: Email, type: email, required: true }
  - { label: Mobile phone, type: phone, help: In case of rain. }
  - { label: Handicap, type: number }
  - { label: Who you would like to play with }
  - { label: I am staying for dinner, type: checkbox }
closes: 2027-08-12
capacity: 72
waitingList: true
prices:
  - { label: Golf and dinner, amount: 225 }
  - { label: Golf only, amount: 165 }
paymentLink: https://pay.example.com/golf
button: Sign up
thanks: See you on the first tee.
sample: true
