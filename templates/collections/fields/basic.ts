// Every value arrives as the text that was typed, and a blank arrives as a missing key.
import * as z from 'zod';
import { slugify, squash } from '../../../runtime/shared/text/fold.ts';
import { labelOf, type TextKind } from '../../kit/description.ts';
import { readAs, refuse } from '../../kit/reading.ts';
import { didYouMean } from '../../kit/suggest.ts';

/** A field that is typed as text and read as a `Value`. */
export type Field<Value> = z.ZodType<Value, string>;

/** Text that is checked and converted as one `kind` of value. */
export function typedAs(kind: TextKind): z.ZodString {
  return z.string().meta({ kind });
}

/** Plain text: one line, or a paragraph when it may be longer than that. */
export function text(limit = 300): z.ZodString {
  return verbatim(limit).meta({ translatable: true });
}

/** Text that is the same in every language, such as a name or a street address. */
export function verbatim(limit = 300): z.ZodString {
  return z.string().max(limit);
}

/** A list of plain sentences or paragraphs. */
export function paragraphs(): z.ZodDefault<z.ZodArray<z.ZodString>> {
  return readAs({ as: 'paragraphs' }, z.array(text(5000)))
    .default([])
    .meta({ itemLabel: 'Paragraph' });
}

/** A list of short names, typed as a list or on one line with commas. */
export function words(): z.ZodDefault<z.ZodArray<z.ZodString>> {
  return readAs({ as: 'words' }, z.array(verbatim(80))).default([]);
}

export function wholeNumber(): Field<number> {
  return typedAs('number').transform((typed, context) =>
    /^\d{1,9}$/.test(typed) ? Number(typed) : refuse(context, `"${typed}" is not a whole number.`, 'Type digits only.'),
  );
}

export function oneOf<Choice extends string>(
  choices: readonly Choice[],
  labels: Partial<Record<Choice, string>> = {},
): Field<Choice> {
  return typedAs('choice')
    .meta({ choices: choices.map((value) => ({ value, label: labels[value] ?? labelOf(value) })) })
    .transform(
      (typed, context) =>
        choices.find((choice) => squash(choice) === squash(typed)) ??
        refuse(
          context,
          `"${typed}" is not a choice here.`,
          didYouMean(typed, choices, `Type one of: ${choices.join(', ')}.`),
        ),
    );
}

/** The name of a file in content/forms/, with or without its ending. */
export function attachedForm(help: string): z.ZodOptional<Field<string>> {
  return typedAs('choice')
    .meta({ choicesFrom: 'forms' })
    .transform((typed) => slugify(typed.replace(/\.ya?ml$/i, '')))
    .optional()
    .meta({ byHand: 'The name of a file in content/forms/, such as conference-2027.' })
    .describe(help);
}
