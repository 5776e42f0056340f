sample: true
title: 2006 Golf Tournament
date: 2006
photos:
  - file: 1.jpg
    alt: The clubhouse on a bright day
  - file: 2.jpg
    alt: Trophies and prizes laid out on a table
    caption: The prize table, before the results came in.
