import { z } from 'zod';
import { defineCollection } from '../kit/collection.ts';
import { text } from './fields/basic.ts';

// STUB
export const radonFirms = defineCollection({
  path: 'radon-firms',
  layout: 'yaml',
  noun: 'radon-firms',
  schema: z.object({ title: text() }),
});
