sample: true
title: 2018 Spring Pub Night
date: 2018
photos:
  - file: 1.jpg
    alt: Friends raise a glass at the bar
  - file: 2.jpg
    alt: Guests talk in small groups by tall windows
