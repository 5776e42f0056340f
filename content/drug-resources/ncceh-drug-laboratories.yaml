jurisdiction: British Columbia
publisher: National Collaborating Centre for Environmental Health
title: "Clandestine Amphetamine-Derived Drug Laboratories: Remediation Guidelines for Residential Settings (2012)"
link: https://www.ncceh.ca/documents/guide/clandestine-amphetamine-derived-drug-laboratories-remediation-guidelines-residential
order: 2
