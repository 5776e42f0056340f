id: 13
title: Testing a Home for Radon
subtitle: Fact sheet
info: Canada’s guideline is an annual average of 200 Bq/m³.
bullets:
  - Test for at least three months, ideally in fall or winter
  - Use the lowest lived-in level
  - Test again after a renovation
date: 2022-01
file: testing-a-home-for-radon.pdf
sample: true
