sample: true
title: 2014 Golf Tournament
date: 2014
info: |
  The silent auction raised **$1,235.00**.
photos:
  - file: 1.jpg
    alt: Golf carts follow the path on a bright day
  - file: 2.jpg
    alt: A putt on the green on a hazy morning
  - file: 3.jpg
    alt: Three golfers walk the fairway at dawn
