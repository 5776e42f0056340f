sample: true
photo: 02-first-tee.jpg
alt: A golfer tees off at dawn
caption: The annual golf tournament
