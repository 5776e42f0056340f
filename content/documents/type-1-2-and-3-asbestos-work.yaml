id: 4
title: Type 1, 2 and 3 Asbestos Work
subtitle: Memo to members
info: Under O. Reg. 278/05, controls tighten as the risk rises.
bullets:
  - Type 3 needs approved worker and supervisor training
  - The labour ministry must be told before Type 3 and some Type 2 work
date: 2024-11
file: type-1-2-and-3-asbestos-work.pdf
sample: true
