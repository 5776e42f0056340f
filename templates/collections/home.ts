import { z } from 'zod';
import { defineCollection } from '../kit/collection.ts';
import { text } from './fields/basic.ts';

// STUB
export const home = defineCollection({
  path: 'home',
  layout: 'single',
  noun: 'home page',
  schema: z.object({ title: text() }),
});
