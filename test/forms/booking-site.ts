// The contract's golf day, on a site with billing and French.
import { readFileSync } from 'node:fs';
import { buildSite } from '../support/site.ts';

const WHO = `fields:
  - { label: Name, type: name, required: true }
  - { label: Email, type: email, required: true }
  - { label: Company }
`;

export const PRICES = `
  - { label: Golf and dinner, amount: 225, tax: HST }
  - { label: Golf only, amount: 165, tax: HST }`;

export const golf = (prices = PRICES) => `title: Golf
${WHO}attendees:
  most: 4
  fields:
    - { label: Player, type: name, required: true }
    - { label: Ticket, type: ticket, required: true }
    - { label: Player email, type: email }
prices:${prices}
capacity: 20
closes: 2099-08-12
`;

export const FILES = {
  'site.yaml': `${readFileSync('test/fixtures/site/site.yaml', 'utf8')}
languages: [en, fr]
billing: { taxNumber: 000000000 RT0001, taxes: [{ name: HST, rate: 13 }], howToPay: By cheque. }
`,
  'forms/golf.yaml': golf(),
  'forms/golf.fr.yaml': `attendees:
  fields: [{ name: player, label: Joueur }, { name: ticket, label: Billet }]
prices: [{ value: Golf only, label: Golf seulement }]
`,
  'forms/talk.yaml': `title: Talk\n${WHO}  - { label: Ticket, type: ticket }\nprices:${PRICES}\n`,
  'events/golf.md': '---\ntitle: Golf Day\ndate: 2099-08-19\nform: golf\n---\n',
};

export const buildBookingSite = (files = {}) => buildSite({ files: { ...FILES, ...files } });
