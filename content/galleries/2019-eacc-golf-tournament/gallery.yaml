sample: true
title: 2019 Golf Tournament
date: 2019
info: |
  A whole day on the course, from the first tee to the prize table.
photos:
  - file: 1.jpg
    alt: The clubhouse at dawn
  - file: 2.jpg
    alt: A golfer tees off at dawn
  - file: 3.jpg
    alt: A foursome poses on the fairway on a hazy morning
  - file: 4.jpg
    alt: A putt on the green at dawn
  - file: 5.jpg
    alt: Golf carts follow the path at dawn
  - file: 6.jpg
    alt: Three golfers walk the fairway on a hazy morning
  - file: 7.jpg
    alt: Geese on the pond below a green at dawn
  - file: 8.jpg
    alt: A foursome poses on the fairway at dawn
  - file: 9.jpg
    alt: A golfer tees off on a hazy morning
  - file: 10.jpg
    alt: A golf ball waits on its tee at dawn
  - file: 11.jpg
    alt: A putt on the green at dawn
  - file: 12.jpg
    alt: The clubhouse on a bright day
  - file: 13.jpg
    alt: A golfer tees off on a hazy morning
  - file: 14.jpg
    alt: A foursome poses on the fairway on a hazy morning
  - file: 15.jpg
    alt: A putt on the green on a bright day
  - file: 16.jpg
    alt: Golf carts follow the path on a hazy morning
  - file: 17.jpg
    alt: Three golfers walk the fairway on a hazy morning
  - file: 18.jpg
    alt: Geese on the pond below a green on a bright day
  - file: 19.jpg
    alt: A foursome poses on the fairway on a hazy morning
  - file: 20.jpg
    alt: A golfer tees off on a hazy morning
  - file: 21.jpg
    alt: A golf ball waits on its tee on a bright day
  - file: 22.jpg
    alt: A putt on the green on a bright day
  - file: 23.jpg
    alt: The clubhouse on a bright day
  - file: 24.jpg
    alt: A golfer tees off on a bright day
  - file: 25.jpg
    alt: A foursome poses on the fairway on a bright day
  - file: 26.jpg
    alt: A putt on the green on a bright day
  - file: 27.jpg
    alt: Golf carts follow the path on a bright day
  - file: 28.jpg
    alt: Three golfers walk the fairway on a bright day
  - file: 29.jpg
    alt: Geese on the pond below a green on a bright day
  - file: 30.jpg
    alt: A foursome poses on the fairway on a bright day
  - file: 31.jpg
    alt: A golfer tees off on a bright day
  - file: 32.jpg
    alt: A golf ball waits on its tee on a bright day
  - file: 33.jpg
    alt: A putt on the green among autumn trees
  - file: 34.jpg
    alt: The clubhouse on a bright day
  - file: 35.jpg
    alt: A golfer tees off on a bright day
  - file: 36.jpg
    alt: A foursome poses on the fairway among autumn trees
  - file: 37.jpg
    alt: A putt on the green on a bright day
  - file: 38.jpg
    alt: Golf carts follow the path on a bright day
  - file: 39.jpg
    alt: Three golfers walk the fairway among autumn trees
  - file: 40.jpg
    alt: Geese on the pond below a green on a bright day
  - file: 41.jpg
    alt: A foursome poses on the fairway on a bright day
  - file: 42.jpg
    alt: A golfer tees off in late afternoon sun
  - file: 43.jpg
    alt: A golf ball waits on its tee among autumn trees
  - file: 44.jpg
    alt: A putt on the green among autumn trees
  - file: 45.jpg
    alt: The clubhouse in late afternoon sun
  - file: 46.jpg
    alt: A golfer tees off among autumn trees
  - file: 47.jpg
    alt: A foursome poses on the fairway among autumn trees
  - file: 48.jpg
    alt: A putt on the green in late afternoon sun
  - file: 49.jpg
    alt: Golf carts follow the path among autumn trees
  - file: 50.jpg
    alt: Three golfers walk the fairway among autumn trees
  - file: 51.jpg
    alt: Geese on the pond below a green in late afternoon sun
  - file: 52.jpg
    alt: A foursome poses on the fairway in late afternoon sun
  - file: 53.jpg
    alt: A golfer tees off in late afternoon sun
  - file: 54.jpg
    alt: A golf ball waits on its tee at sunset
  - file: 55.jpg
    alt: A putt on the green in late afternoon sun
  - file: 56.jpg
    alt: The clubhouse in late afternoon sun
  - file: 57.jpg
    alt: A golfer tees off at sunset
  - file: 58.jpg
    alt: A foursome poses on the fairway in late afternoon sun
  - file: 59.jpg
    alt: A putt on the green in late afternoon sun
  - file: 60.jpg
    alt: Golf carts follow the path at sunset
  - file: 61.jpg
    alt: Three golfers walk the fairway in late afternoon sun
  - file: 62.jpg
    alt: Geese on the pond below a green at sunset
  - file: 63.jpg
    alt: A foursome poses on the fairway at sunset
  - file: 64.jpg
    alt: A golfer tees off at sunset
  - file: 65.jpg
    alt: A golf ball waits on its tee at sunset
  - file: 66.jpg
    alt: A putt on the green at sunset
  - file: 67.jpg
    alt: The clubhouse at sunset
  - file: 68.jpg
    alt: A golfer tees off at sunset
  - file: 69.jpg
    alt: Trophies and prizes laid out on a table
    caption: The prize table, before the results came in.
  - file: 70.jpg
    alt: Guests talk in small groups by tall windows
  - file: 71.jpg
    alt: Guests at round tables under strings of lights
  - file: 72.jpg
    alt: The winning team lifts the cup in late afternoon sun
    caption: The winning team.
  - file: 73.jpg
    alt: Trophies and prizes laid out on a table
    caption: The prize table, before the results came in.
  - file: 74.jpg
    alt: Guests at round tables under strings of lights
  - file: 75.jpg
    alt: The winning team lifts the cup at sunset
    caption: The winning team.
  - file: 76.jpg
    alt: The clubhouse at sunset
