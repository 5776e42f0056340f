id: 10
title: Why HEPA Equipment Is Leak Tested
subtitle: Technical note
info: A test aerosol (DOP or PAO) reveals damaged filters and seals.
bullets:
  - HEPA means at least 99.97% capture at 0.3 µm
date: 2023-04
file: why-hepa-equipment-is-leak-tested.pdf
sample: true
