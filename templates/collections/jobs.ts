import { z } from 'zod';
import { defineCollection } from '../kit/collection.ts';
import { text } from './fields/basic.ts';

// STUB
export const jobs = defineCollection({
  path: 'jobs',
  layout: 'yaml',
  noun: 'jobs',
  schema: z.object({ title: text() }),
});
