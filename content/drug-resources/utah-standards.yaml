jurisdiction: State of Utah
publisher: Department of Environmental Quality
title: R392-600, Illegal Drug Operations Decontamination Standards
link: https://deq.utah.gov/environmental-response-and-remediation/decontamination-standards-environmental-response-and-remediation-laws-and-rules
order: 5
