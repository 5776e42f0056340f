import * as z from 'zod';
import type { FieldType } from '../../runtime/shared/forms/field-types.ts';
import { EDITION, HONEYPOT, RESENT } from '../../runtime/shared/forms/form.ts';
import { fold, slugify } from '../../runtime/shared/text/fold.ts';
import type { Finding } from '../kit/collection.ts';
import { flag } from '../kit/flags.ts';
import { refuse } from '../kit/reading.ts';
import { type Field, oneOf, text, typedAs, verbatim } from './fields/basic.ts';

const MOST_QUESTIONS = 50;
const MOST_CHOICES = 100;
/** The kinds that staff can ask, and what they choose each by. */
const TYPE_LABELS: Partial<Record<FieldType, string>> = {
  name: 'A person’s name',
  email: 'An e-mail address',
  text: 'A short answer',
  paragraph: 'A long answer',
  phone: 'A phone number',
  number: 'A number',
  date: 'A date',
  choice: 'One choice from a list',
  choices: 'Any number of choices',
  checkbox: 'A box to tick',
  ticket: 'A ticket, from the prices',
  file: 'A file',
};
const FIELD_TYPES = Object.keys(TYPE_LABELS) as FieldType[];
const WITH_CHOICES: FieldType[] = ['choice', 'choices'];

/** A request or a record uses these for something else. */
function isReserved(name: string): boolean {
  return ['id', 'token', EDITION, HONEYPOT, RESENT].includes(name) || name in Object.prototype;
}

function questionName(): Field<string> {
  return typedAs('line')
    .max(300)
    .transform((typed, context) => {
      if (isReserved(typed))
        return refuse(context, `The site uses "${typed}" itself.`, `Type another, such as your_${typed}.`);
      if (/^[a-z][\w-]*$/i.test(typed)) return typed;
      const hint = 'Start with a letter, and use only letters, digits and underscores. Or leave it blank.';
      return refuse(context, `"${typed}" cannot name a question.`, hint);
    });
}

/** `dietary_needs` for "Dietary needs?". */
function nameFor(label: string, index: number): string {
  const made = slugify(label).replaceAll('-', '_');
  return /^[a-z]/.test(made) && !isReserved(made) ? made : `question_${index + 1}`;
}

/** An answer is tidied like this before it is compared with the choices. */
export function oneLine(typed: string): string {
  return typed.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

const choice = z
  .object({
    value: verbatim(200)
      .transform(oneLine)
      .optional()
      .meta({ hidden: true })
      .describe('What a request and a stored answer hold. Left blank, it is the label.'),
    label: text(200)
      .transform(oneLine)
      .meta({ label: 'Choice' })
      .describe('What the visitor reads. A choice may be just this text.'),
  })
  .transform(({ label, value = label }) => ({ value, label }));

const question = z.object({
  label: text(200).meta({ label: 'Question' }).describe('What the visitor reads, such as Company.'),
  type: oneOf(FIELD_TYPES, TYPE_LABELS)
    .default('text')
    .meta({ label: 'Kind of answer' })
    .describe('The first name and e-mail address say who sent the form.'),
  choices: z
    .array(choice)
    .optional()
    .meta({
      itemLabel: 'Choice',
      shorthand: 'label',
      identity: ['value', 'label'],
      defaultKey: oneLine,
      when: { field: 'type', is: WITH_CHOICES },
    })
    .describe('In the order to show them.'),
  required: flag().meta({ label: 'Must be answered' }).describe('The form is not taken without it.'),
  help: text().optional().meta({ label: 'Hint', advanced: true }).describe('A line of small print under the answer.'),
  name: questionName()
    .optional()
    .meta({ hidden: true })
    .describe('What a request and stored answers know it by. Left blank, it is made from the question.'),
});

export const questions = z
  .array(question)
  .meta({ identity: ['name', 'label'], defaultKey: nameFor })
  .transform((all) => all.map((asked, index) => ({ ...asked, name: asked.name ?? nameFor(asked.label, index) })));

export type FormQuestion = z.output<typeof questions>[number];

function choiceFindings({ type, choices = [] }: FormQuestion, at: string): Finding[] {
  const field = `${at}.choices`;
  if (!WITH_CHOICES.includes(type)) {
    if (choices.length === 0) return [];
    const hint = 'Delete the choices, or make its type choice or choices.';
    return [{ field, message: 'This kind of answer has no choices, so these would not show.', hint }];
  }
  if (choices.length < 2) {
    const hint = 'List them like choices: [Chicken, Fish]. For yes or no, make its type checkbox.';
    const formHint = 'Add another choice. For yes or no, use a box to tick.';
    return [{ field, message: 'There must be at least two choices.', hint, formHint }];
  }
  if (choices.length > MOST_CHOICES) {
    return [{ field, message: `There are ${choices.length} choices.`, hint: `Keep ${MOST_CHOICES} at most.` }];
  }
  const twice = choices.find(({ value, label }, index) =>
    choices.slice(0, index).some((other) => other.value === value || fold(other.label) === fold(label)),
  );
  return twice ? [{ field, message: `"${twice.label}" is listed twice.`, hint: 'Remove one of the two.' }] : [];
}

export function checkQuestions(all: readonly FormQuestion[], field = 'fields', most = MOST_QUESTIONS): Finding[] {
  if (all.length === 0) return [{ field, message: 'The form asks nothing.', hint: 'Add a question.' }];
  if (all.length > most)
    return [{ field, message: `There are ${all.length} questions.`, hint: `Keep ${most} at most.` }];
  return all.flatMap((asked, index) => {
    const twin = all.findIndex(({ name }) => name === asked.name);
    const formHint = 'Word it differently, such as "Second player’s name".';
    const clash = {
      field: `${field}.${index}.label`,
      message: `Question ${twin + 1} is called the same, so their answers could not be told apart.`,
      hint: `${formHint} Or give it a name of its own.`,
      formHint,
    };
    return [...(twin < index ? [clash] : []), ...choiceFindings(asked, `${field}.${index}`)];
  });
}
