title: Reducing levels in your home
publisher: Health Canada
link: https://www.canada.ca/en/health-canada/services/health-risks-safety/radiation/radon/reducing-levels-home.html
summary: How a high level is brought down.
image: reducing-levels.png
order: 3
