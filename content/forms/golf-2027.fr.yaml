title: Inscription au golf
intro: Réservez pour vous ou pour un quatuor. Si vous êtes moins de quatre, nous vous trouverons des partenaires.
fields:
  - { name: name, label: Nom }
  - { name: email, label: Courriel }
  - { name: company, label: Entreprise, help: La facture est établie à son nom. }
  - { name: mobile_phone, label: Cellulaire, help: En cas de pluie. }
attendees:
  fields:
    - { name: player, label: Joueur ou joueuse }
    - { name: ticket, label: Billet }
prices:
  - { value: Golf and dinner, label: Golf et souper }
  - { value: Golf only, label: Golf seulement }
button: Réserver
thanks: Rendez-vous au premier départ.
