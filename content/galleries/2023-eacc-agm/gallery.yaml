sample: true
title: 2023 AGM and Conference
date: 2023
photos:
  - file: 1.jpg
    alt: A panel of four takes questions
  - file: 2.jpg
    alt: A speaker presents to a full hall
  - file: 3.jpg
    alt: Guests talk in small groups by tall windows
  - file: 4.jpg
    alt: Guests at round tables under strings of lights
