import * as z from 'zod';
import { defineCollection, type Entry } from '../kit/collection.ts';
import { flag } from '../kit/flags.ts';
import { text, wholeNumber } from './fields/basic.ts';
import { outsideLink } from './fields/contact.ts';
import { image } from './fields/files.ts';
import { inOrder } from './order.ts';

const schema = z.object({
  title: text().describe('The name of the page or video.'),
  publisher: text().describe('Who published it.'),
  link: outsideLink().describe('Its whole address, starting with https://'),
  summary: text().optional().describe('One sentence on what it offers.'),
  video: flag().describe('Lists it with the videos.'),
  image: image().optional().describe('A picture to show beside it.'),
  order: wholeNumber()
    .optional()
    .meta({ advanced: true })
    .describe('Lower numbers come first. Resources with none come last.'),
});

export type RadonResource = Entry<typeof schema>;

export const radonResources = defineCollection({
  path: 'radon-resources',
  layout: 'yaml',
  noun: 'radon resource',
  section: 'Resources',
  schema,
  identity: ({ link }) => ({ link }),
  compare: inOrder,
});
