import { defineCollection } from '../kit/collection.ts';
import { occasionRules, occasionSchema } from './occasion.ts';

export const meetings = defineCollection({
  path: 'meetings',
  layout: 'yaml',
  noun: 'meeting',
  label: 'Board meetings',
  section: 'Association',
  schema: occasionSchema,
  ...occasionRules,
});
