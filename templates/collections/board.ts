import { z } from 'zod';
import { defineCollection } from '../kit/collection.ts';
import { text } from './fields/basic.ts';

// STUB
export const board = defineCollection({
  path: 'board',
  layout: 'yaml',
  noun: 'board',
  schema: z.object({ title: text() }),
});
