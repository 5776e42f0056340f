import * as z from 'zod';
import { compareNatural, fold } from '../../runtime/shared/text/fold.ts';
import { defineCollection, type Entry } from '../kit/collection.ts';
import { text, verbatim } from './fields/basic.ts';
import { date } from './fields/dates.ts';
import { markdown, pictureFields } from './fields/files.ts';
import { formerly } from './fields/old-address.ts';

const schema = z.object({
  title: text(120).describe('The job’s title.'),
  employer: verbatim().describe('The member firm that is hiring.'),
  place: text().describe('Where the work is, such as Hamilton, Ontario; or Remote.'),
  pay: text().optional().describe('Such as $32 to $38 an hour.'),
  apply: markdown()
    .meta({ label: 'How to apply', byHand: 'Such as: Send a résumé to <jobs@example.com>.' })
    .describe('Where to send a résumé, or whom to call.'),
  closes: date().describe('The last day to apply. The posting leaves the site after it.'),
  posted: date()
    .optional()
    .meta({ dayAdded: true })
    .describe('The day it was first advertised, for Google’s job search. A new posting gets today’s date.'),
  ...pictureFields,
  formerly: formerly(),
});

export type Job = Entry<typeof schema>;

export function isOpen(job: Job, today: string): boolean {
  return job.closes >= today;
}

export function jobPath({ slug }: Job): string {
  return `/jobs/${slug}`;
}

export const jobs = defineCollection({
  path: 'jobs',
  layout: 'markdown',
  noun: 'job',
  label: 'Job postings',
  section: 'Publishing',
  body: { label: 'About the job', after: 'pay' },
  address: jobPath,
  schema,
  identity: (job) => ({ title: fold([job.title, job.employer, job.place, job.closes].join(', ')) }),
  compare: (a, b) => compareNatural(a.closes, b.closes),
});
