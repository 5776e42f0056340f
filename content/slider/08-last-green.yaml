sample: true
photo: 08-last-green.jpg
alt: Geese on the pond below a green at sunset
caption: The last green of the day
