sample: true
title: 2005 Golf Tournament
date: 2005
photos:
  - file: 1.jpg
    alt: Three golfers walk the fairway in late afternoon sun
