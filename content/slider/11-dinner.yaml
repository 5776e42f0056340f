sample: true
photo: 11-dinner.jpg
alt: Guests at round tables under strings of lights
caption: Dinner after the tournament
