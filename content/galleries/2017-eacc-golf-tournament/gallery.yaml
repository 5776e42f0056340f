sample: true
title: 2017 Golf Tournament
date: 2017
photos:
  - file: 1.jpg
    alt: A golf ball waits on its tee among autumn trees
  - file: 2.jpg
    alt: Golf carts follow the path at sunset
  - file: 3.jpg
    alt: A putt on the green in late afternoon sun
