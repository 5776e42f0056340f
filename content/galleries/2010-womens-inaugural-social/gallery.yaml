sample: true
title: 2010 Women’s Inaugural Pub Night
date: 2010
photos:
  - file: 1.jpg
    alt: Friends raise a glass at the bar
  - file: 2.jpg
    alt: Guests talk in small groups by tall windows
