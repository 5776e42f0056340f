sample: true
title: 2018 Women’s Mastermind Mixer
date: 2018
photos:
  - file: 1.jpg
    alt: Guests talk in small groups by tall windows
  - file: 2.jpg
    alt: Guests at round tables under strings of lights
