sample: true
title: 2010 Golf Tournament
date: 2010
photos:
  - file: 1.jpg
    alt: A foursome poses on the fairway among autumn trees
  - file: 2.jpg
    alt: The clubhouse at sunset
