sample: true
title: 2018 Golf Tournament
date: 2018
photos:
  - file: 1.jpg
    alt: Three golfers walk the fairway on a hazy morning
  - file: 2.jpg
    alt: A golfer tees off at dawn
  - file: 3.jpg
    alt: A foursome poses on the fairway on a bright day
