import { z } from 'zod';
import { defineCollection } from '../kit/collection.ts';
import { text } from './fields/basic.ts';

// STUB
export const committees = defineCollection({
  path: 'committees',
  layout: 'yaml',
  noun: 'committees',
  schema: z.object({ title: text() }),
});
