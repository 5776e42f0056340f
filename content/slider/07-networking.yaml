sample: true
photo: 07-networking.jpg
alt: Guests talk in small groups by tall windows
caption: A networking evening
