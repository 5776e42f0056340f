import * as z from 'zod';
import { fold } from '../../runtime/shared/text/fold.ts';
import { defineCollection } from '../kit/collection.ts';
import { text, wholeNumber } from './fields/basic.ts';
import { outsideLink } from './fields/contact.ts';
import { inOrder } from './order.ts';

const schema = z.object({
  jurisdiction: text(120).describe('The heading to list it under, such as Alberta.'),
  publisher: text().describe('Who published it.'),
  title: text().describe('The document’s title.'),
  link: outsideLink().describe('Its whole address, starting with https://'),
  note: text().optional().describe('Anything a reader needs in order to find it.'),
  order: wholeNumber()
    .optional()
    .meta({ advanced: true })
    .describe('Lower numbers come first. Resources with none come last.'),
});

export const drugResources = defineCollection({
  path: 'drug-resources',
  layout: 'yaml',
  noun: 'drug resource',
  section: 'Resources',
  schema,
  identity: ({ title, link }) => ({ title: fold(`${title}, ${link}`) }),
  compare: inOrder,
});
