import * as z from 'zod';
import { defineCollection } from '../kit/collection.ts';
import { text } from './fields/basic.ts';
import { image } from './fields/files.ts';

export const slider = defineCollection({
  path: 'slider',
  layout: 'yaml',
  noun: 'slide',
  label: 'Home page photos',
  section: 'Site',
  titleFrom: 'alt',
  schema: z.object({
    photo: image().describe('A wide photo works best.'),
    alt: text().meta({ label: 'Description' }).describe('What the photo shows, for people who cannot see it.'),
    caption: text().optional().describe('Shown with the photo.'),
  }),
  identity: ({ photo }) => ({ photo: photo.source }),
});
