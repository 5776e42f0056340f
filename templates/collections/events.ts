import { z } from 'zod';
import { defineCollection } from '../kit/collection.ts';
import { text } from './fields/basic.ts';

// STUB
export const events = defineCollection({
  path: 'events',
  layout: 'yaml',
  noun: 'events',
  schema: z.object({ title: text() }),
});
