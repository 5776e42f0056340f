sample: true
title: 2020 Annual General Meeting
date: 2020
photos:
  - file: 1.jpg
    alt: Guests at round tables under strings of lights
  - file: 2.jpg
    alt: A speaker presents to a full hall
  - file: 3.jpg
    alt: A panel of four takes questions
