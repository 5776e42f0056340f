import { z } from 'zod';
import { defineCollection, type Entry } from '../kit/collection.ts';
import { text } from './fields/basic.ts';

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

const schema = z.object({
  title: text(120).describe('The page’s heading.'),
  subtitle: text().optional().describe('A line under the heading.'),
  description: text().optional().describe('One sentence for search engines and social previews.'),
});

export type PageRecord = Entry<typeof schema>;

export const pages = defineCollection({
  path: 'pages',
  layout: 'markdown',
  noun: 'page',
  required: REQUIRED_PAGES,
  schema,
});
