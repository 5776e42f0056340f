sample: true
title: 2016 Annual General Meeting
date: 2016
photos:
  - file: 1.jpg
    alt: A panel of four takes questions
  - file: 2.jpg
    alt: A speaker presents to a full hall
