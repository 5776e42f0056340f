sample: true
title: 2025 Kitchener Waterloo Networking Event
date: 2025
photos:
  - file: 1.jpg
    alt: Guests talk in small groups by tall windows
  - file: 2.jpg
    alt: Friends raise a glass at the bar
  - file: 3.jpg
    alt: Guests at round tables under strings of lights
