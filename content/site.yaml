# The address, phone number, social links and billing below are stand-ins. Replace them, then delete the next line.
sample: true

name: Environmental Abatement Council of Canada
shortName: EACC
languages: [en, fr]
url: https://www.example.com
description: The Environmental Abatement Council of Canada brings together the contractors, consultants, engineers and suppliers who deal with hazardous materials.

contact:
  address: 100 Example Street, Suite 200
  city: Richmond Hill
  province: Ontario
  postal: L4B 0A0
  phone: 905-555-0100
  email: info@example.com
  social:
    - { label: X (Twitter), to: "https://x.example.com/eacc" }
    - { label: LinkedIn, to: "https://linkedin.example.com/eacc" }

navigation:
  top:
    - { label: Asbestos Safety, to: "/documents#asbestos-safety" }
    - { label: COVID-19, to: /covid-19 }
    - { label: Radon, to: /radon }
    - { label: Drug/Opioid, to: /drug-opioid }
    - { label: Job Postings, to: /job-postings }
    - { label: Photos, to: /photos }
    - { label: Contact Us, to: /contact-us }
  main:
    - { label: Home, to: / }
    - { label: Who We Are, to: /about }
    - { label: Members, to: /members }
    - { label: Committees, to: /committee }
    - { label: Guidelines, to: /guidelines }
    - { label: Documents, to: /documents }
    - { label: Join, to: /join }
    - { label: News & Events, to: /news-events }
    - { label: FAQs, to: /faq }
    - label: Board
      children:
        - { label: Board of Directors, to: /board-of-directors }
        - { label: Board Meeting Dates, to: /board-meeting-dates }
        - { label: Board Meeting Minutes, to: /board-meeting-minutes }
  footer:
    - { label: Privacy, to: /privacy }
    - { label: Accessibility, to: /accessibility }
    - { label: Press Release, to: /press-release }
    - { label: Search, to: /search }
    - { label: Your Listing, to: /your-listing }
  radon:
    - { label: Radon Home, to: /radon }
    - { label: Radon 101, to: /radon-101 }
    - { label: Certified Members, to: /radon-certified-members }
    - { label: Resources, to: /radon-resources }
  drugOpioid:
    - { label: Drug/Opioid Home, to: /drug-opioid }
    - { label: Resources, to: /drug-opioid-resources }

synonyms:
  - IAQ, indoor air quality
  - AGM, annual general meeting
  - abatement, removal, remediation
  - asbestos, amiante
  - mould, moisissure
  - membership, join
  - fees, dues, cost
  - jobs, careers, employment

membership:
  graceDays: 30
  dues:
    - { category: pre-qualified-contractors, amount: 900, tax: HST, sample: true }
    - { category: consultants, amount: 650, tax: HST, sample: true }
    - { category: general-members, amount: 400, tax: HST, sample: true }
    - { category: associates, amount: 250, tax: HST, sample: true }
  reminders: [21, 45]

billing:
  taxNumber: 000000000 RT0001
  taxes:
    - { name: HST, rate: 13 }
  dueDays: 30
  howToPay: By cheque, or by e-Transfer to accounts@example.com.

forms:
  consent: By subscribing, you agree that the Environmental Abatement Council of Canada may e-mail you its newsletter and notices of events.
