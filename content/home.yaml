hero:
  welcome: Welcome to the Environmental Abatement Council of Canada
  title: Hazardous materials, handled with care.
  text: We bring together the contractors, consultants, engineers and suppliers who deal with asbestos, lead, mould and other hazards in buildings.
  buttons:
    - { label: WHO WE ARE, to: /about }
    - { label: BECOME A MEMBER, to: /join }
    - { label: FIND A MEMBER, to: /members }

statements:
  - icon: shield
    title: Insured for the work
    text: EACC members carry environmental and pollution insurance.
  - icon: government
    title: A voice with government
    text: The EACC gives input to the provincial Ministry of Labour on abatement matters and guidelines.

members:
  title: Found something in your building?
  text: Look up the firms that test for hazardous materials, remove them and supply the trade.
  advice: { label: "Asbestos Safety: what to do first", to: "/documents#asbestos-safety" }

guidelines:
  title: Best-practice guidelines
  text: Our guidelines set out good practice for assessment and abatement work, from lead and mould to indoor air quality. Anyone can download them.

slider:
  title: The people behind the work
  text: Members meet through the year at general meetings, training days and the annual golf tournament.
