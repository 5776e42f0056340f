sample: true
title: 2016 Ottawa Pub Night
date: 2016
photos:
  - file: 1.jpg
    alt: Friends raise a glass at the bar
  - file: 2.jpg
    alt: Guests at round tables under strings of lights
