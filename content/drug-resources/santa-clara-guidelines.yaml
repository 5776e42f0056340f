# This link is a stand-in. Replace it with the document’s own address, then delete the note and sample lines.
jurisdiction: County of Santa Clara
publisher: Department of Environmental Health
title: Guidelines for Assessment and Remediation of Properties Contaminated by Methamphetamine Laboratory Activities
link: https://deh.santaclaracounty.gov/
note: The link opens the department’s home page. Search it for the title.
order: 6
sample: true
