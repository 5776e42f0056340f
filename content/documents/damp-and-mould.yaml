id: 7
title: Damp and Mould
info: Damp and mould are linked to irritation, cough, wheeze and worse asthma.
bullets:
  - Risk follows the extent of the mould, not its species
  - Health Canada sets no exposure limit
date: 2024-03
file: damp-and-mould.pdf
sample: true
