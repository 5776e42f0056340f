import { z } from 'zod';
import { defineCollection } from '../kit/collection.ts';
import { text } from './fields/basic.ts';

// STUB
export const radonResources = defineCollection({
  path: 'radon-resources',
  layout: 'yaml',
  noun: 'radon-resources',
  schema: z.object({ title: text() }),
});
