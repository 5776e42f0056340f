sample: true
title: 2015 Golf Tournament
date: 2015
photos:
  - file: 1.jpg
    alt: A golfer tees off at sunset
  - file: 2.jpg
    alt: A foursome poses on the fairway in late afternoon sun
  - file: 3.jpg
    alt: The clubhouse among autumn trees
