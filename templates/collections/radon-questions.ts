import { z } from 'zod';
import { defineCollection } from '../kit/collection.ts';
import { text } from './fields/basic.ts';

// STUB
export const radonQuestions = defineCollection({
  path: 'radon-questions',
  layout: 'yaml',
  noun: 'radon-questions',
  schema: z.object({ title: text() }),
});
