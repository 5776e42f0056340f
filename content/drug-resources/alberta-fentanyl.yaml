jurisdiction: Alberta
publisher: Alberta Health
title: Fentanyl Remediation Guidance (2020)
link: https://open.alberta.ca/publications
note: The link opens the province’s catalogue. Search it for “fentanyl remediation”.
order: 1
