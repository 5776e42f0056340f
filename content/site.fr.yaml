shortName: EACC
description: L’EACC réunit les entrepreneurs, les consultants, les ingénieurs et les fournisseurs qui s’occupent des matières dangereuses.

contact:
  social:
    - { to: "https://x.example.com/eacc", label: X (Twitter) }
    - { to: "https://linkedin.example.com/eacc", label: LinkedIn }

navigation:
  top:
    - { to: "/documents#asbestos-safety", label: Amiante et sécurité }
    - { to: /covid-19, label: COVID-19 }
    - { to: /radon, label: Radon }
    - { to: /drug-opioid, label: Drogues et opioïdes }
    - { to: /job-postings, label: Offres d’emploi }
    - { to: /photos, label: Photos }
    - { to: /contact-us, label: Nous joindre }
  main:
    - { to: /, label: Accueil }
    - { to: /about, label: À propos }
    - { to: /members, label: Membres }
    - { to: /committee, label: Comités }
    - { to: /guidelines, label: Lignes directrices }
    - { to: /documents, label: Documents }
    - { to: /join, label: Adhérer }
    - { to: /news-events, label: Actualités }
    - { to: /faq, label: FAQ }
    - en: Board
      label: Conseil
      children:
        - { to: /board-of-directors, label: Conseil d’administration }
        - { to: /board-meeting-dates, label: Dates des réunions }
        - { to: /board-meeting-minutes, label: Procès-verbaux }
  footer:
    - { to: /privacy, label: Confidentialité }
    - { to: /accessibility, label: Accessibilité }
    - { to: /press-release, label: Communiqué }
    - { to: /search, label: Recherche }
    - { to: /your-listing, label: Votre fiche }
  radon:
    - { to: /radon, label: Le radon }
    - { to: /radon-101, label: Radon 101 }
    - { to: /radon-certified-members, label: Membres certifiés }
    - { to: /radon-resources, label: Ressources }
  drugOpioid:
    - { to: /drug-opioid, label: Drogues et opioïdes }
    - { to: /drug-opioid-resources, label: Ressources }

synonyms:
  - AGA, assemblée générale annuelle
  - amiante, désamiantage, asbestos
  - moisissure, mould
  - plomb, lead
  - adhésion, adhérer
  - cotisation, frais, coût
  - emploi, carrière

billing:
  howToPay: Par chèque, ou par virement Interac à accounts@example.com.

forms:
  consent: En vous abonnant, vous acceptez que l’Environmental Abatement Council of Canada vous envoie par courriel son infolettre et l’annonce de ses activités.
