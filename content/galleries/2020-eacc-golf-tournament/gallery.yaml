sample: true
title: 2020 Golf Tournament
date: 2020
photos:
  - file: 1.jpg
    alt: The winning team lifts the cup at sunset
    caption: The winning team.
  - file: 2.jpg
    alt: Trophies and prizes laid out on a table
    caption: The prize table, before the results came in.
  - file: 3.jpg
    alt: Golf carts follow the path among autumn trees
