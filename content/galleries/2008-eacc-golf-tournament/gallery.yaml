sample: true
title: 2008 Golf Tournament
date: 2008
photos:
  - file: 1.jpg
    alt: The winning team lifts the cup at sunset
    caption: The winning team.
  - file: 2.jpg
    alt: A golf ball waits on its tee in late afternoon sun
