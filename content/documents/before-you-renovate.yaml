id: 0
title: Before You Renovate
subtitle: A checklist for building owners
info: What an Ontario owner must do about asbestos before tendering demolition, alteration or repair.
bullets:
  - Have the material examined
  - Give the report to prospective constructors
  - Owner-occupiers of up to four units are exempt; their contractors are not
date: 2025-05
file: before-you-renovate.pdf
sample: true
