sample: true
title: 2022 Golf Tournament
date: 2022
photos:
  - file: 1.jpg
    alt: A foursome poses on the fairway among autumn trees
  - file: 2.jpg
    alt: Three golfers walk the fairway at sunset
  - file: 3.jpg
    alt: Guests at round tables under strings of lights
