import * as z from 'zod';
import { FORM_PATHS } from '../../runtime/shared/forms/definitions.ts';
import { defineCollection, type Entry, type Finding } from '../kit/collection.ts';
import { text, wholeNumber } from './fields/basic.ts';
import { email } from './fields/contact.ts';
import { date } from './fields/dates.ts';
import { download, markdown } from './fields/files.ts';

/** Pages with a template or a place in the navigation. Any other file in the folder becomes a plain page. */
export const REQUIRED_PAGES = [
  'about',
  'accessibility',
  'board-meeting-dates',
  'board-meeting-minutes',
  'board-of-directors',
  'committee',
  'contact-us',
  'covid-19',
  'documents',
  'drug-opioid',
  'drug-opioid-resources',
  'faq',
  'guidelines',
  'job-postings',
  'join',
  'members',
  'news-events',
  'ottawa-event',
  'photos',
  'press-release',
  'privacy',
  'radon',
  'radon-101',
  'radon-certified-members',
  'radon-resources',
  'search',
  'webinar',
] as const;

export type RequiredPage = (typeof REQUIRED_PAGES)[number];

const highlight = z.object({
  title: text(60).describe('A few words, or a figure.'),
  text: text().describe('One sentence.'),
});

const form = z.object({
  title: text(120).describe('What the form is called.'),
  text: text().optional().describe('Who should use it.'),
  file: download().describe('The name of a PDF in this folder.'),
});

const level = z.object({
  label: text(80).describe('Whose level it is.'),
  value: wholeNumber().describe('In Bq/m³.'),
});

/** Fields that only some pages have a place for. */
const extras = z.object({
  highlights: z.array(highlight).optional().describe('Join, Radon and Drug/Opioid only: the row of key points.'),
  forms: z.array(form).optional().describe('Join and Job Postings only: the forms to download.'),
  email: email().optional().describe('Join and Job Postings only: where forms go, if not to the office’s address.'),
  emailSubject: text(120).optional().describe('Join and Job Postings only: the subject line of that e-mail.'),
  levels: z.array(level).optional().describe('Radon only: the bars of the chart. The first stands out.'),
  date: date().optional().describe('Press release only: the day it was issued.'),
  signature: markdown().optional().describe('Press release only: who signed it.'),
});

type Extra = keyof typeof extras.shape;

const PAGES_SHOWING: Record<Extra, RequiredPage[]> = {
  highlights: ['join', 'radon', 'drug-opioid'],
  forms: ['join', 'job-postings'],
  email: ['join', 'job-postings'],
  emailSubject: ['join', 'job-postings'],
  levels: ['radon'],
  date: ['press-release'],
  signature: ['press-release'],
};

const schema = z.object({
  title: text(120).describe('The page’s heading.'),
  subtitle: text().optional().describe('A line under the heading.'),
  description: text().optional().describe('One sentence for search engines and social previews.'),
  ...extras.shape,
});

export type PageRecord = Entry<typeof schema>;

/** Otherwise what was typed would be accepted and then never appear. */
function misplacedFields(page: PageRecord): Finding[] {
  return extras
    .keyof()
    .options.filter((field) => page[field] !== undefined && !PAGES_SHOWING[field].some((slug) => slug === page.slug))
    .map((field) => ({
      field,
      message: `This page has no place for "${field}".`,
      hint: `Write it in the page’s text instead. It is for ${PAGES_SHOWING[field].map((slug) => `${slug}.md`).join(', ')} only.`,
    }));
}

const SERVER_PATHS = [...FORM_PATHS, '/healthz'].map((path) => path.toLowerCase());

function takenAddress({ slug }: PageRecord): Finding[] {
  if (!SERVER_PATHS.includes(`/${slug}`)) return [];
  return [{ field: 'title', message: `The server already answers at /${slug}.`, hint: 'Give this file another name.' }];
}

export const pages = defineCollection({
  path: 'pages',
  layout: 'markdown',
  noun: 'page',
  required: REQUIRED_PAGES,
  schema,
  check: (page) => [...takenAddress(page), ...misplacedFields(page)],
});
