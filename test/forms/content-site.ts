// A site whose forms are all in content/forms/, and a client for them.
import { buildSite } from '../support/site.ts';

const WHO = `fields:
  - { name: attendee, label: Name, type: name, required: true }
  - { name: work_email, label: Email, type: email, required: true }
`;

export const dinner = (settings = 'capacity: 1\nwaitingList: true') => `title: Dinner tickets
${WHO}  - { label: Notes, type: paragraph }
prices: [{ label: Members, amount: 1250.5 }, { label: Students, amount: 0 }]
paymentLink: https://pay.example.com/dinner
${settings}
`;

export const SURVEY = `title: Survey
${WHO}  - { label: Phone, type: phone }
  - { label: Staff, type: number }
  - { label: Started, type: date }
  - { label: Region, type: choice, choices: [East, West], required: true }
  - { label: Work, type: choices, choices: [Lead, Mould, Radon] }
  - { label: Call me, type: checkbox }
`;

/** Far enough ahead for a server that goes by the real clock. */
export const FILES = {
  'forms/dinner.yaml': dinner(),
  'forms/tour.yaml': `title: Plant tour\n${WHO}capacity: 1\ncloses: 2099-01-15\n`,
  'forms/survey.yaml': SURVEY,
  'events/dinner.md': '---\ntitle: Spring Dinner\ndate: 2099-04-20\nstart: 6:00 pm\nend: 9:00 pm\nform: dinner\n---\n',
  'news/tour.md': '---\ntitle: A tour\nsummary: See a plant.\ndate: 2026-01-02\nform: tour\n---\nJoin us.\n',
  'pages/survey.md': '---\ntitle: Tell us\nform: survey\n---\nPlease.\n',
};

export const buildContentSite = ({ files, ...options } = {}) =>
  buildSite({ files: { ...FILES, ...files }, ...options });

export const person = (name) => ({ attendee: `${name} Example`, work_email: `${name}@example.com` });

export function formsAt(url) {
  return {
    async post(form, fields) {
      const response = await fetch(`${url}forms/${form}`, { method: 'POST', body: JSON.stringify(fields) });
      return { code: response.status, ...(await response.json()) };
    },
    postPlain: (form, fields) => fetch(`${url}forms/${form}`, { method: 'POST', body: new URLSearchParams(fields) }),
    state: async (form) => (await (await fetch(`${url}forms/${form}/availability`)).json()).state,
  };
}
