title: Radon guideline
publisher: Health Canada
link: https://www.canada.ca/en/health-canada/services/health-risks-safety/radiation/radon/government-canada-radon-guideline.html
summary: The 200 Bq/m³ guideline, and where it applies.
image: canadian-guideline.png
order: 2
