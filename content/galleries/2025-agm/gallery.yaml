sample: true
title: 2025 Annual General Meeting
date: 2025-05-22
info: |
  The Annual General Meeting was held on May 22, 2025, from 5 to 8 pm.
photos:
  - file: 1.jpg
    alt: A speaker presents to a full hall
  - file: 2.jpg
    alt: A panel of four takes questions
  - file: 3.jpg
    alt: Guests talk in small groups by tall windows
  - file: 4.jpg
    alt: Guests at round tables under strings of lights
