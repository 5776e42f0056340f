title: Find a professional
publisher: Canadian National Radon Proficiency Program
link: https://c-nrpp.ca/find-a-professional/
summary: A directory of certified radon professionals.
image: find-a-professional.png
order: 4
