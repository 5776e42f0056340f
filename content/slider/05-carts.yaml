sample: true
photo: 05-carts.jpg
alt: Golf carts follow the path among autumn trees
caption: Between holes
