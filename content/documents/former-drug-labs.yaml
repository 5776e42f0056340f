id: 15
title: Former Drug Labs
subtitle: A note for property owners
info: A drug lab can contaminate a building, its contents, soil and water.
bullets:
  - Contamination is not always visible
  - The property needs a professional assessment
date: 2021-07
file: former-drug-labs.pdf
sample: true
