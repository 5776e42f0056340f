import type * as z from 'zod';
import { slugify } from '../../../runtime/shared/text/fold.ts';
import { type Field, typedAs } from './basic.ts';

/** The name of a file in content/forms/, with or without its ending. */
export function attachedForm(help: string): z.ZodOptional<Field<string>> {
  return typedAs('choice')
    .meta({ choicesFrom: 'forms' })
    .transform((typed) => slugify(typed.replace(/\.ya?ml$/i, '')))
    .optional()
    .meta({ byHand: 'The name of a file in content/forms/, such as conference-2027.' })
    .describe(help);
}
