id: 2
title: AIHA Opioids Working Group
subtitle: American Industrial Hygiene Association
info: The working group’s page on its own association’s website.
bullets:
  - For members who assess or clean properties contaminated by opioids
date: 2025-03
website: https://www.aiha.org/get-involved/volunteer-groups/opioids-working-group
sample: true
