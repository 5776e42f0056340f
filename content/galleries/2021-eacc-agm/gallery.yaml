sample: true
title: 2021 Annual General Meeting
date: 2021
photos:
  - file: 1.jpg
    alt: A speaker presents to a full hall
  - file: 2.jpg
    alt: A panel of four takes questions
