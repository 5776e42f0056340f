title: How to read your test results
publisher: Take Action on Radon
link: https://takeactiononradon.ca/test-for-radon/how-to-interpret-radon-test-results
summary: What your number means, and how soon to act.
image: reading-results.png
order: 5
