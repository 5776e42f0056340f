id: 3
title: Designated Substances in Ontario
subtitle: Reference sheet
info: The owner’s duty to list designated substances before a project begins.
bullets:
  - O. Reg. 490/09 designates 11 substances
  - The list goes out with the tenders
  - The constructor receives it before signing
date: 2025-01
file: designated-substances-in-ontario.pdf
sample: true
