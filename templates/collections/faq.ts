import { defineCollection } from '../kit/collection.ts';
import { flag } from '../kit/flags.ts';
import { questionRules, questionSchema } from './question.ts';

const schema = questionSchema.extend({
  listCommittees: flag().describe('Adds every committee and its chairs after the answer.'),
});

export const faq = defineCollection({
  path: 'faq',
  layout: 'markdown',
  noun: 'question',
  label: 'FAQs',
  section: 'Association',
  schema,
  ...questionRules,
});
