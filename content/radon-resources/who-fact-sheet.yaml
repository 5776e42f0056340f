title: Radon fact sheet
publisher: World Health Organization
link: https://www.who.int/news-room/fact-sheets/detail/radon-and-health
summary: The international view of radon and health.
image: who-fact-sheet.png
order: 6
