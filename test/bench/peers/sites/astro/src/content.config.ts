import { defineCollection } from 'astro:content';
import { glob } from 'astro/loaders';
import { z } from 'astro/zod';

const text = z.string();
const contact = z.object({
  company: text,
  name: text,
  phone: text,
  email: text,
  address: text,
  city: text,
  province: text,
  postal: text,
  website: text,
  latitude: z.number(),
  longitude: z.number(),
});

export const collections = {
  galleries: defineCollection({
    loader: glob({
      base: '../content/galleries',
      pattern: '*/gallery.yaml',
      generateId: ({ entry }) => entry.split('/')[0],
    }),
    schema: z.object({ title: text, date: z.coerce.date(), cover: text.optional(), info: text.optional() }),
  }),
  members: defineCollection({
    loader: glob({ base: '../content/members', pattern: '*/*.yaml' }),
    schema: z.object({ contacts: z.array(contact), profile: z.array(text) }),
  }),
  minutes: defineCollection({
    loader: glob({ base: '../content/minutes', pattern: '*.yaml' }),
    schema: z.object({ date: z.coerce.date(), pdf: text }),
  }),
};
