jurisdiction: Australia
publisher: Western Australia Department of Health
title: Clandestine drug laboratories
link: https://ww2.health.wa.gov.au/Articles/A_E/Clandestine-drug-labs
order: 10
