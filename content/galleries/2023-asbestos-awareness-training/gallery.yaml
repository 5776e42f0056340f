sample: true
title: 2023 Asbestos Awareness Training
date: 2023
photos:
  - file: 1.jpg
    alt: An instructor shows a class the protective suit and respirator
  - file: 2.jpg
    alt: Workers in protective suits and respirators inside a sealed enclosure
  - file: 3.jpg
    alt: Two people in hard hats outside a brick building under scaffolding on a bright day
  - file: 4.jpg
    alt: An instructor shows a class the protective suit and respirator
