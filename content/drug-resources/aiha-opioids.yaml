jurisdiction: American Industrial Hygiene Association
publisher: AIHA
title: Opioids Working Group
link: https://www.aiha.org/get-involved/volunteer-groups/opioids-working-group
order: 4
