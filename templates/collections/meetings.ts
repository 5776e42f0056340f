import { z } from 'zod';
import { defineCollection } from '../kit/collection.ts';
import { text } from './fields/basic.ts';

// STUB
export const meetings = defineCollection({
  path: 'meetings',
  layout: 'yaml',
  noun: 'meetings',
  schema: z.object({ title: text() }),
});
