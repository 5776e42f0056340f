import * as z from 'zod';
import { defineCollection, type Entry } from '../kit/collection.ts';
import { text, wholeNumber } from './fields/basic.ts';
import { roughDate } from './fields/dates.ts';
import { download } from './fields/files.ts';
import { formerly } from './fields/old-address.ts';
import { inOrder } from './order.ts';

const schema = z.object({
  title: text().describe('The guideline’s full title.'),
  label: text(100).meta({ label: 'Short name' }).describe('A short name, stored with each request for it.'),
  issued: roughDate().optional().describe('When it first came out: a day, a month (2021-06) or a year.'),
  revised: roughDate().optional().describe('When it was last revised.'),
  pdf: download({ sameName: true })
    .meta({ label: 'PDF', byHand: 'Give its name, or leave it out when the PDF is named like this file.' })
    .describe('The document that visitors download.'),
  order: wholeNumber().optional().meta({ advanced: true }).describe('Its place in the list, from 1.'),
  formerly: formerly(),
});

/** The body is its description. */
export type Guideline = Entry<typeof schema>;

export const guidelines = defineCollection({
  path: 'guidelines',
  layout: 'markdown',
  noun: 'guideline',
  section: 'Publishing',
  body: { label: 'Description' },
  downloadsAt: '/pdfs/guideline/',
  schema,
  identity: ({ label, pdf }) => ({ label, pdf: pdf.source }),
  compare: inOrder,
});
