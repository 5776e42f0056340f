import { defineCollection } from '../kit/collection.ts';
import { questionRules, questionSchema } from './question.ts';

export const radonQuestions = defineCollection({
  path: 'radon-questions',
  layout: 'markdown',
  noun: 'radon question',
  section: 'Resources',
  schema: questionSchema,
  ...questionRules,
});
