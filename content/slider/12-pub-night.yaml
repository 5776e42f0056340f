sample: true
photo: 12-pub-night.jpg
alt: Friends raise a glass at the bar
caption: Pub night
