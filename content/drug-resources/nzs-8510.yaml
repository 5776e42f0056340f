jurisdiction: New Zealand
publisher: Standards New Zealand
title: NZS 8510:2017 Testing and decontamination of methamphetamine-contaminated properties
link: https://standards.govt.nz/sponsored-standards/testing-and-decontamination-of-methamphetamine-contaminated-properties
order: 9
