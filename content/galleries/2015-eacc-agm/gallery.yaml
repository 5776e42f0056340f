sample: true
title: 2015 Annual General Meeting
date: 2015
photos:
  - file: 1.jpg
    alt: A speaker presents to a full hall
  - file: 2.jpg
    alt: Guests at round tables under strings of lights
