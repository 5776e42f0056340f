import { defineCollection, type Entry } from '../kit/collection.ts';
import { link } from './fields/contact.ts';
import { occasionRules, occasionSchema } from './occasion.ts';

const schema = occasionSchema.extend({
  link: link().optional().describe('Where to sign up or read more: a page of this site, or a whole address.'),
});

export type EventRecord = Entry<typeof schema>;

export const events = defineCollection({
  path: 'events',
  layout: 'markdown',
  noun: 'event',
  section: 'Publishing',
  job: 'Add an event',
  body: { label: 'Details' },
  schema,
  ...occasionRules,
});
