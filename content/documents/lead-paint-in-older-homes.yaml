id: 6
title: Lead Paint in Older Homes
subtitle: Fact sheet
info: Lead can cause anemia and harm the brain and nerves, in children most of all.
bullets:
  - Homes from before 1960 probably have lead paint
  - Homes built up to 1990 may have it
  - Ontario classes lead work as Type 1, 2 or 3
date: 2024-06
file: lead-paint-in-older-homes.pdf
sample: true
