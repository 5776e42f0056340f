id: 5
title: The Federal Asbestos Ban
subtitle: Memo to members
info: What SOR/2018-196 has banned since December 30, 2018.
bullets:
  - Importing, selling or using asbestos and its products, with few exclusions
  - It does not apply to asbestos already in buildings
date: 2024-09
file: the-federal-asbestos-ban.pdf
sample: true
