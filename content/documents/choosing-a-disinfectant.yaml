id: 12
title: Choosing a Disinfectant
subtitle: Technical note
info: Two things to check on the label before cleaning for pathogens.
bullets:
  - An 8-digit Drug Identification Number
  - The contact time
date: 2022-05
file: choosing-a-disinfectant.pdf
sample: true
