id: 8
title: Vermiculite Insulation
subtitle: Fact sheet
info: Insulation made from ore mined at Libby, Montana, from the 1920s to 1990, may hold asbestos.
bullets:
  - The risk is very low while it is sealed off
  - Do not disturb it
date: 2023-11
file: vermiculite-insulation.pdf
sample: true
