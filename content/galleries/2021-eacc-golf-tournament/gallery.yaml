sample: true
title: 2021 Golf Tournament
date: 2021
photos:
  - file: 1.jpg
    alt: A putt on the green at dawn
  - file: 2.jpg
    alt: A golf ball waits on its tee on a bright day
  - file: 3.jpg
    alt: A golfer tees off on a hazy morning
