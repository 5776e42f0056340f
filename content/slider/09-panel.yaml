sample: true
photo: 09-panel.jpg
alt: A panel of four takes questions
caption: Questions from the floor
