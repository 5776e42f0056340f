jurisdiction: United States
publisher: Environmental Protection Agency
title: Voluntary Guidelines for Methamphetamine and Fentanyl Laboratory Cleanup (2021)
link: https://www.epa.gov/emergency-response/voluntary-guidelines-methamphetamine-and-fentanyl-laboratory-cleanup
order: 7
