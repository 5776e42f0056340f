sample: true
title: 2023 Golf Tournament
date: 2023
photos:
  - file: 1.jpg
    alt: Geese on the pond below a green on a hazy morning
  - file: 2.jpg
    alt: The clubhouse at dawn
  - file: 3.jpg
    alt: Trophies and prizes laid out on a table
    caption: The prize table, before the results came in.
  - file: 4.jpg
    alt: Golf carts follow the path on a hazy morning
