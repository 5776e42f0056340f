import * as z from 'zod';
import { defineCollection, type Entry, type Finding } from '../kit/collection.ts';
import { paragraphs, text, wholeNumber } from './fields/basic.ts';
import { outsideLink } from './fields/contact.ts';
import { roughDate } from './fields/dates.ts';
import { download } from './fields/files.ts';
import { inOrder, newestFirst } from './order.ts';

const schema = z.object({
  title: text().describe('The document’s name.'),
  subtitle: text().optional().describe('A line under the name.'),
  info: text(1000).optional().meta({ label: 'Summary' }).describe('What it is about, in a sentence or two.'),
  bullets: paragraphs().meta({ label: 'Main points', itemLabel: 'Point' }).describe('A list of its main points.'),
  date: roughDate().describe('When it was issued: a day, a month (2025-03) or a year.'),
  file: download().optional().describe('The document that visitors download.'),
  website: outsideLink().optional().describe('Another site’s whole address, in place of a file.'),
  id: wholeNumber()
    .optional()
    .meta({ label: 'Order', advanced: true })
    .describe('Lower numbers come first. Documents with none follow, newest first.'),
});

export type DocumentRecord = Entry<typeof schema>;

function checkDestination({ file, website }: DocumentRecord): Finding[] {
  if (file && website) {
    return [{ field: 'website', message: 'There is both a file and a website.', hint: 'Remove one of the two.' }];
  }
  if (file || website) return [];
  const hint = 'Add a line like file: memo.pdf, or one like website: https://www.example.com';
  return [
    { field: 'file', message: 'There is nothing to download or visit.', hint, formHint: 'Add a file or a website.' },
  ];
}

export const documents = defineCollection({
  path: 'documents',
  layout: 'yaml',
  noun: 'document',
  section: 'Publishing',
  schema,
  identity: ({ id, file, website }) => ({ id: id?.toString(), file: file?.source, website }),
  check: checkDestination,
  compare: (a, b) => inOrder({ order: a.id }, { order: b.id }) || newestFirst(a, b),
});
