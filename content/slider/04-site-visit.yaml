sample: true
photo: 04-site-visit.jpg
alt: Two people in hard hats outside a brick building under scaffolding on a bright day
caption: A site visit
