sample: true
title: 2019 Annual General Meeting
date: 2019
photos:
  - file: 1.jpg
    alt: A speaker presents to a full hall
  - file: 2.jpg
    alt: Guests talk in small groups by tall windows
  - file: 3.jpg
    alt: A panel of four takes questions
