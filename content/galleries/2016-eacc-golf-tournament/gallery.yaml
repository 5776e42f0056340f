sample: true
title: 2016 Golf Tournament
date: 2016
photos:
  - file: 1.jpg
    alt: Trophies and prizes laid out on a table
    caption: The prize table, before the results came in.
  - file: 2.jpg
    alt: Geese on the pond below a green on a bright day
  - file: 3.jpg
    alt: The winning team lifts the cup on a hazy morning
    caption: The winning team.
