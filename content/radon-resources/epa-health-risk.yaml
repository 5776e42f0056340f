title: Health Risk of Radon
publisher: US Environmental Protection Agency
link: https://www.epa.gov/radon/health-risk-radon
summary: The American agency’s account of the risk.
image: epa-health-risk.png
order: 7
