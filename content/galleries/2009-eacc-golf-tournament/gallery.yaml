sample: true
title: 2009 Golf Tournament
date: 2009
photos:
  - file: 1.jpg
    alt: A putt on the green at dawn
  - file: 2.jpg
    alt: Three golfers walk the fairway on a bright day
