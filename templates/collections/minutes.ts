import * as z from 'zod';
import { isRealDate } from '../../runtime/shared/text/dates.ts';
import { defineCollection, type Entry, type Finding } from '../kit/collection.ts';
import { date } from './fields/dates.ts';
import { download } from './fields/files.ts';
import { newestFirst } from './order.ts';

const schema = z.object({
  date: date().meta({ byHand: 'Such as 2025-07-24.' }).describe('The day of the meeting.'),
  pdf: download({ sameName: true })
    .meta({ label: 'PDF', leads: true, byHand: 'Give its name, or leave it out when the PDF is named like this file.' })
    .describe('The document that visitors download.'),
});

export type Minutes = Entry<typeof schema>;

function checkNameAgreesWithDate({ slug, date }: Minutes): Finding[] {
  if (!isRealDate(slug) || slug === date) return [];
  const hint = `Type date: ${slug}, or rename the file to ${date}.yaml.`;
  return [
    {
      field: 'date',
      message: `The file is named ${slug} but its date is ${date}.`,
      hint,
      formHint: `Change the date back, or the file’s name to ${date}.`,
    },
  ];
}

export const minutes = defineCollection({
  path: 'minutes',
  layout: 'yaml',
  noun: 'minutes',
  section: 'Publishing',
  job: 'Add minutes',
  schema,
  fileName: ({ date }) => String(date),
  identity: ({ date, pdf }) => ({ date, pdf: pdf.source }),
  check: checkNameAgreesWithDate,
  compare: newestFirst,
});
