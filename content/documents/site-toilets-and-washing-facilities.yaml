id: 11
title: Site Toilets and Washing Facilities
info: A reminder for constructors and supervisors about hygiene on site.
bullets:
  - Poor facilities expose construction workers to infection
date: 2022-10
file: site-toilets-and-washing-facilities.pdf
sample: true
