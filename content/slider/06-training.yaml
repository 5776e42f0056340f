sample: true
photo: 06-training.jpg
alt: An instructor shows a class the protective suit and respirator
caption: Asbestos awareness training
