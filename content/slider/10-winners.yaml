sample: true
photo: 10-winners.jpg
alt: The winning team lifts the cup on a bright day
caption: The winning team
