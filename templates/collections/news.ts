import { z } from 'zod';
import { defineCollection } from '../kit/collection.ts';
import { text } from './fields/basic.ts';

// STUB
export const news = defineCollection({
  path: 'news',
  layout: 'yaml',
  noun: 'news',
  schema: z.object({ title: text() }),
});
