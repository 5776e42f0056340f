sample: true
photo: 01-enclosure.jpg
alt: Workers in protective suits and respirators inside a sealed enclosure
caption: Inside an abatement enclosure
