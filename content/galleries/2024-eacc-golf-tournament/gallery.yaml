sample: true
title: 2024 Golf Tournament
date: 2024
photos:
  - file: 1.jpg
    alt: Golf carts follow the path in late afternoon sun
  - file: 2.jpg
    alt: The winning team lifts the cup among autumn trees
    caption: The winning team.
  - file: 3.jpg
    alt: A golf ball waits on its tee at sunset
  - file: 4.jpg
    alt: A golfer tees off in late afternoon sun
