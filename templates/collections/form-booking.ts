// The parts of a form that make it a booking: its prices, and what it asks of each attendee.
import * as z from 'zod';
import { ATTENDEES } from '../../runtime/shared/forms/party.ts';
import { fold } from '../../runtime/shared/text/fold.ts';
import type { Finding } from '../kit/collection.ts';
import { refuse } from '../kit/reading.ts';
import { taxNames } from './billing.ts';
import { type Field, text, typedAs, verbatim, wholeNumber } from './fields/basic.ts';
import { checkQuestions, type FormQuestion, oneLine, questions } from './form-questions.ts';

const MOST_ATTENDEES = 30;
const MOST_QUESTIONS_EACH = 12;

function dollars(): Field<number> {
  return typedAs('number').transform((typed, context) =>
    /^\$? ?(\d{1,6}|\d{1,3},\d{3})(\.\d\d?)?$/.test(typed)
      ? Number(typed.replace(/[$ ,]/g, ''))
      : refuse(context, `"${typed}" is not an amount in dollars.`, 'Type it like 195 or 19.50, or 0 for free.'),
  );
}

const price = z
  .object({
    value: verbatim(200)
      .transform(oneLine)
      .optional()
      .meta({ hidden: true })
      .describe('What a request and a booking hold for this ticket. Left blank, it is the label.'),
    label: text(120).meta({ label: 'For whom' }).describe('Such as Members, or Golf and dinner.'),
    amount: dollars().describe('In dollars before tax, such as 195 or 19.50.'),
    tax: taxNames(),
  })
  .transform((typed) => ({ ...typed, value: typed.value ?? oneLine(typed.label) }));

export const prices = z
  .array(price)
  .default([])
  .meta({ itemLabel: 'Price', identity: ['value', 'label'], defaultKey: oneLine })
  .describe('Shown above the form. A question whose answer is a ticket offers them, and the site adds them up.');

export const attendees = z.object({
  most: wholeNumber().meta({ label: 'Most people in one booking' }).describe(`From 1 to ${MOST_ATTENDEES}.`),
  fields: questions
    .meta({ label: 'Questions for each person', itemLabel: 'Question' })
    .describe('Such as a name and a ticket. Rewording one keeps its earlier answers.'),
});

interface BookingSettings {
  fields: FormQuestion[];
  attendees?: z.output<typeof attendees> | undefined;
  prices: z.output<typeof prices>;
  capacity?: number | undefined;
}

/** Where each question of that type is in the file. */
function placesOf(type: FormQuestion['type'], all: readonly FormQuestion[] = [], field = 'fields'): string[] {
  return all.flatMap((asked, index) => (asked.type === type ? [`${field}.${index}.type`] : []));
}

function attendeeFindings({ fields, attendees: each, capacity }: BookingSettings): Finding[] {
  if (!each) return [];
  const findings = checkQuestions(each.fields, 'attendees.fields', MOST_QUESTIONS_EACH);
  const add = (field: string, message: string, hint: string): number => findings.push({ field, message, hint });
  if (each.most < 1 || each.most > MOST_ATTENDEES) {
    add('attendees.most', `A booking cannot be for ${each.most}.`, `Type a number from 1 to ${MOST_ATTENDEES}.`);
  } else if (capacity && each.most > capacity) {
    const message = `There are only ${capacity} places, so a booking for ${each.most} would be refused.`;
    findings.push({ field: 'attendees.most', severity: 'warning', message, hint: 'Lower this, or add places.' });
  }
  for (const field of placesOf('file', each.fields, 'attendees.fields')) {
    add(field, 'A file cannot be asked of each person.', 'Ask for it once, among the form’s own questions.');
  }
  for (const field of placesOf('ticket', fields)) {
    add(field, 'Each person in a group has a ticket of their own.', 'Move this to the questions for each person.');
  }
  const clash = fields.findIndex(({ name }) => name === ATTENDEES);
  if (clash >= 0) add(`fields.${clash}.label`, 'A group booking uses this name itself.', 'Remove this question.');
  return findings;
}

function ticketFindings({ fields, attendees: each, prices: all }: BookingSettings): Finding[] {
  const [first, second] = each ? placesOf('ticket', each.fields, 'attendees.fields') : placesOf('ticket', fields);
  if (second) return [{ field: second, message: 'A person has only one ticket.', hint: 'Remove one such question.' }];
  if (first && all.length === 0) {
    const hint = 'List them like prices: [{ label: Members, amount: 195 }].';
    return [{ field: first, message: 'There are no prices for it to offer.', hint, formHint: 'Add a price.' }];
  }
  return all.flatMap(({ value, label, tax }, index): Finding[] => {
    if (!first) {
      const message = 'Nothing adds this tax, since no question offers the prices.';
      const hint = 'Add a question whose answer is a ticket, or leave the tax blank.';
      return tax.length > 0 ? [{ field: `prices.${index}.tax`, severity: 'warning', message, hint }] : [];
    }
    const isTwice = all.slice(0, index).some((other) => other.value === value || fold(other.label) === fold(label));
    const twice = { message: `"${label}" is listed twice.`, hint: 'Remove one of the two, or word it differently.' };
    return isTwice ? [{ field: `prices.${index}.label`, ...twice }] : [];
  });
}

export function bookingFindings(form: BookingSettings): Finding[] {
  return [...attendeeFindings(form), ...ticketFindings(form)];
}
