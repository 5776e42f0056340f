id: 14
title: Signs of a Fentanyl Overdose
subtitle: Toolbox talk
info: The signs are slow breathing, no response, tiny pupils and blue lips.
bullets:
  - Call 911
  - Naloxone reverses an overdose only temporarily
date: 2021-10
file: signs-of-a-fentanyl-overdose.pdf
sample: true
