title: Health Risk of Radon
publisher: US EPA
link: https://www.epa.gov/radon/health-risk-radon
summary: The Environmental Protection Agency’s account of the risk.
image: epa-health-risk.png
order: 7
