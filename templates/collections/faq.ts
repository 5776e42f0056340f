import { z } from 'zod';
import { defineCollection } from '../kit/collection.ts';
import { text } from './fields/basic.ts';

// STUB
export const faq = defineCollection({ path: 'faq', layout: 'yaml', noun: 'faq', schema: z.object({ title: text() }) });
