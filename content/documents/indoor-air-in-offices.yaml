id: 9
title: Indoor Air in Offices
subtitle: A checklist for managers
info: Ventilation, the building, outdoor air and the occupants all shape indoor air.
bullets:
  - Cut sources of pollutants
  - Run the ventilation properly
  - Answer complaints promptly
date: 2023-08
file: indoor-air-in-offices.pdf
sample: true
