title: Find a professional
publisher: C-NRPP
link: https://c-nrpp.ca/find-a-professional/
summary: The directory of the Canadian National Radon Proficiency Program.
image: find-a-professional.png
order: 4
