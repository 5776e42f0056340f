sample: true
title: 2025 Annual Golf Tournament
date: 2025
info: |
  Thank you to everyone who played, and to the sponsors and volunteers who made the day.
photos:
  - file: 1.jpg
    alt: A golfer tees off on a bright day
  - file: 2.jpg
    alt: A putt on the green on a hazy morning
  - file: 3.jpg
    alt: Three golfers walk the fairway at dawn
  - file: 4.jpg
    alt: Guests at round tables under strings of lights
