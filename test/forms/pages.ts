// The four forms as a visitor meets them.
import { readFileSync } from 'node:fs';
import { makePdf } from '../support/media.ts';
import { buildSite } from '../support/site.ts';
import { openTestStore, RECORDS } from './support.ts';

export const SCREENS = {
  contact: {
    path: 'contact-us',
    typed: { Name: 'Zoé Côté', Email: 'zoe@example.com', Message: RECORDS.contact.message },
    thanks: 'Message successfully sent!',
  },
  subscriptions: {
    path: 'privacy',
    typed: { Name: 'Zoé Côté', Company: 'Élan & Fils', Email: 'zoe@example.com' },
    thanks: 'Thank you for subscribing!',
  },
  guidelines: {
    path: 'guidelines/lead',
    typed: { Name: 'Zoé Côté', 'Email Address': 'zoe@example.com', Company: 'Élan & Fils', Province: 'Quebec' },
    thanks: 'Click the button below to download the Lead Work Guideline.',
  },
  ottawa: {
    path: 'ottawa-event',
    typed: { Name: 'Zoé Côté', Company: 'Élan & Fils', Email: 'zoe@example.com', Phone: '613-555-0100' },
    thanks: 'Thank you for your submission.',
  },
};

export const SETTINGS = readFileSync(new URL('../fixtures/site/site.yaml', import.meta.url), 'utf8');

/** The smallest site with all four forms. `editSettings` changes the text of site.yaml. */
export function buildFormSite({ editSettings = (text) => text, ...options } = {}) {
  const files = {
    'site.yaml': editSettings(SETTINGS),
    'guidelines/lead.md': '---\ntitle: Lead Work\nlabel: Lead\n---\n',
    'guidelines/lead.pdf': makePdf('Lead Work'),
  };
  return buildSite({ files, ...options });
}

/** The form on its own page, or the one that the server sent back, which comes before the footer's. */
export function formOn(page, form) {
  const element = page.locator(`[data-form=${form}]`).first();
  const field = (label) => element.getByLabel(label, { exact: true });
  const labels = Object.keys(SCREENS[form].typed);
  return {
    element,
    field,
    button: element.getByRole('button'),
    alert: element.getByRole('alert'),
    thanks: page.getByText(SCREENS[form].thanks),
    async fill(changes = {}) {
      for (const [label, value] of Object.entries({ ...SCREENS[form].typed, ...changes })) {
        await (label === 'Province' ? field(label).selectOption(value) : field(label).fill(value));
      }
    },
    typed: async () =>
      Object.fromEntries(await Promise.all(labels.map(async (label) => [label, await field(label).inputValue()]))),
  };
}

/** The server's store, emptied, and a way to read the specification's fields back from it. */
export async function watchStore(t, dataDir, form) {
  const store = await openTestStore(t, dataDir);
  await store.remove(await store.list(form), Date.now());
  const names = Object.keys(RECORDS[form]);
  const records = async () =>
    (await store.list(form)).map(({ record }) => Object.fromEntries(names.map((name) => [name, record[name]])));
  return { store, records };
}
