import { z } from 'zod';
import { defineCollection } from '../kit/collection.ts';
import { text } from './fields/basic.ts';

// STUB
export const drugResources = defineCollection({
  path: 'drug-resources',
  layout: 'yaml',
  noun: 'drug-resources',
  schema: z.object({ title: text() }),
});
