sample: true
photo: 03-agm.jpg
alt: A speaker presents to a full hall
caption: The Annual General Meeting
