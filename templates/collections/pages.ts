import * as z from 'zod';
import { defineCollection, type Entry, type Finding } from '../kit/collection.ts';
import type { Condition } from '../kit/description.ts';
import { attachedForm, text, wholeNumber } from './fields/basic.ts';
import { email } from './fields/contact.ts';
import { date } from './fields/dates.ts';
import { download, markdown } from './fields/files.ts';
import { formerly, SERVER_PATHS } from './fields/old-address.ts';
import { language, mismatchedTwin, translation } from './language.ts';

/** Pages that templates link to. */
export const REQUIRED_PAGES = [
  'about',
  'accessibility',
  'board-meeting-dates',
  'board-meeting-minutes',
  'board-of-directors',
  'committee',
  'contact-us',
  'documents',
  'faq',
  'guidelines',
  'job-postings',
  'join',
  'members',
  'news-events',
  'photos',
  'privacy',
  'search',
] as const;

/** Pages with a template that only content links to, so that staff can retire them. */
const RETIRABLE_PAGES = [
  'drug-opioid',
  'drug-opioid-resources',
  'ottawa-event',
  'press-release',
  'radon',
  'radon-101',
  'radon-certified-members',
  'radon-resources',
  'your-listing',
] as const;

/** Any other file in the folder becomes a plain page. */
export const KNOWN_PAGES = [...REQUIRED_PAGES, ...RETIRABLE_PAGES];

export type KnownPage = (typeof KNOWN_PAGES)[number];

/** The address of a page that can be retired or renamed, while it is on the site. */
export function pagePath(pages: readonly PageRecord[], key: (typeof RETIRABLE_PAGES)[number]): string | undefined {
  const page = pages.find((one) => one.key === key);
  return page && `/${page.slug}`;
}

const highlight = z.object({
  title: text(60).describe('A few words, or a figure.'),
  text: text().describe('One sentence.'),
});

const form = z.object({
  title: text(120).describe('What the form is called.'),
  text: text().optional().describe('Who should use it.'),
  file: download().describe('The form, as a PDF.'),
});

const level = z.object({
  label: text(80).describe('Whose level it is.'),
  value: wholeNumber().describe('In Bq/m³.'),
});

/** For a field that only some pages have a place for. */
function onlyOn(...slugs: KnownPage[]): { when: Condition } {
  return { when: { slugs } };
}

const schema = z.object({
  title: text(120).describe('The page’s heading.'),
  subtitle: text().optional().describe('A line under the heading.'),
  description: text().optional().describe('One sentence for search engines and social previews.'),
  highlights: z
    .array(highlight)
    .optional()
    .meta({ ...onlyOn('join', 'radon', 'drug-opioid'), itemLabel: 'Key point' })
    .describe('The row of key points.'),
  forms: z
    .array(form)
    .optional()
    .meta({ ...onlyOn('join', 'job-postings'), itemLabel: 'Form' })
    .describe('The forms to download.'),
  email: email()
    .optional()
    .meta(onlyOn('join', 'job-postings'))
    .describe('Where forms go, if not to the office’s address.'),
  emailSubject: text(120).optional().meta(onlyOn('join', 'job-postings')).describe('The subject line of that e-mail.'),
  levels: z
    .array(level)
    .optional()
    .meta({ ...onlyOn('radon'), itemLabel: 'Level' })
    .describe('The bars of the chart. The first stands out.'),
  date: date().optional().meta(onlyOn('press-release')).describe('The day it was issued.'),
  signature: markdown().optional().meta(onlyOn('press-release')).describe('Who signed it.'),
  form: attachedForm('Shown at the end of the page. Build it first, under Forms.'),
  lang: language(),
  translation: translation('pages'),
  formerly: formerly(),
});

export type PageRecord = Entry<typeof schema>;

function takenAddress({ slug }: PageRecord): Finding[] {
  if (!SERVER_PATHS.includes(`/${slug}`)) return [];
  return [{ field: 'title', message: `The server already answers at /${slug}.`, hint: 'Give this file another name.' }];
}

export const pages = defineCollection({
  path: 'pages',
  layout: 'markdown',
  body: { label: 'Text', after: 'subtitle' },
  noun: 'page',
  section: 'Site',
  required: REQUIRED_PAGES,
  schema,
  check: takenAddress,
  checkAmong: mismatchedTwin,
});
