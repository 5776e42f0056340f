import * as z from 'zod';
import { fold } from '../../runtime/shared/text/fold.ts';
import type { Entry, Finding } from '../kit/collection.ts';
import { text, wholeNumber } from './fields/basic.ts';
import { inOrder } from './order.ts';

/** What the FAQs and Radon 101 share. The answer is the Markdown under the front matter. */
export const questionSchema = z.object({
  question: text()
    .meta({ byHand: 'Its answer goes under the second --- line.' })
    .describe('As a visitor would ask it.'),
  section: text(120).optional().describe('A heading. Questions with the same one are listed together.'),
  order: wholeNumber()
    .optional()
    .meta({ advanced: true })
    .describe('Lower numbers come first. Questions with none come last.'),
});

export type Question = Entry<typeof questionSchema>;

function checkAnswer({ body }: Question): Finding[] {
  if (body.nodes.length > 0) return [];
  return [
    {
      field: 'question',
      message: 'This question has no answer.',
      hint: 'Type it under the second --- line.',
      formHint: 'Write the answer.',
    },
  ];
}

export const questionRules = {
  titleFrom: 'question',
  body: { label: 'Answer', required: true, after: 'question' },
  identity: ({ question }: Question) => ({ question: fold(question) }),
  check: checkAnswer,
  compare: inOrder,
};
