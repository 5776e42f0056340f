jurisdiction: United States
publisher: National Institute for Occupational Safety and Health
title: "Fentanyl: Preventing Occupational Exposure to Emergency Responders (2017)"
link: https://stacks.cdc.gov/view/cdc/52812
order: 8
