import { z } from 'zod';
import { defineCollection } from '../kit/collection.ts';
import { text } from './fields/basic.ts';

// STUB
export const documents = defineCollection({
  path: 'documents',
  layout: 'yaml',
  noun: 'documents',
  schema: z.object({ title: text() }),
});
