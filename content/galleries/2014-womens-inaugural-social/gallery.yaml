sample: true
title: 2014 Women’s Social
date: 2014
photos:
  - file: 1.jpg
    alt: Guests at round tables under strings of lights
  - file: 2.jpg
    alt: Guests talk in small groups by tall windows
