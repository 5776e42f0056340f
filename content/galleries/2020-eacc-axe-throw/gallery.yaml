sample: true
title: 2020 Ottawa Axe-Throwing Social
date: 2020
photos:
  - file: 1.jpg
    alt: A thrower takes aim at a wooden target
  - file: 2.jpg
    alt: Friends raise a glass at the bar
  - file: 3.jpg
    alt: A thrower takes aim at a wooden target
