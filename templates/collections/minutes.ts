import * as z from 'zod';
import { isRealDate } from '../../runtime/shared/text/dates.ts';
import { defineCollection, type Entry, type Finding } from '../kit/collection.ts';
import { date } from './fields/dates.ts';
import { download } from './fields/files.ts';
import { newestFirst } from './order.ts';

const schema = z.object({
  date: date().describe('The day of the meeting, such as 2025-07-24.'),
  pdf: download({ sameName: true }).describe('The PDF’s name. Leave it out when the PDF is named like this file.'),
});

export type Minutes = Entry<typeof schema>;

function checkNameAgreesWithDate({ slug, date }: Minutes): Finding[] {
  if (!isRealDate(slug) || slug === date) return [];
  const hint = `Type date: ${slug}, or rename the file to ${date}.yaml.`;
  return [{ field: 'date', message: `The file is named ${slug} but its date is ${date}.`, hint }];
}

export const minutes = defineCollection({
  path: 'minutes',
  layout: 'yaml',
  noun: 'minutes',
  schema,
  identity: ({ date, pdf }) => ({ date, pdf: pdf.source }),
  check: checkNameAgreesWithDate,
  compare: newestFirst,
});
