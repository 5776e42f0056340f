title: Radon
publisher: Health Canada
link: https://www.canada.ca/en/health-canada/services/health-risks-safety/radiation/radon.html
summary: The federal government’s starting page on radon.
image: health-canada-radon.png
order: 1
