sample: true
title: 2012 Golf Tournament
date: 2012
info: |
  The tournament drew **144 people**, and the silent auction raised **$1,470**.
photos:
  - file: 1.jpg
    alt: Geese on the pond below a green in late afternoon sun
  - file: 2.jpg
    alt: The winning team lifts the cup among autumn trees
    caption: The winning team.
