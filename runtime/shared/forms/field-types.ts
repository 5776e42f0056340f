// What each type of field takes, and what it says otherwise.
import { isRealDate } from '../text/dates.ts';
import { canReplyTo, likelyAddress } from './address.ts';
import type { FieldType, FormField } from './form.ts';

export const TICKED = 'Yes';
export const UNTICKED = 'No';

interface TypeRules {
  /** The most characters that it holds. */
  limit: number;
  autoComplete?: string;
  /** What to do about a required field that is empty, when that is not "Fill in". */
  verb?: string;
  /** What is wrong with an answer that is not empty. */
  fault?(value: string, field: FormField): string | undefined;
}

function emailFault(value: string): string | undefined {
  const likely = likelyAddress(value);
  if (canReplyTo(value)) return undefined;
  return likely ? `Check the address. Did you mean ${likely}?` : 'Enter an e-mail address, such as name@example.com.';
}

function choiceFault(value: string, { choices = [] }: FormField): string | undefined {
  return value.split('\n').every((chosen) => choices.includes(chosen))
    ? undefined
    : `Choose from: ${choices.join('; ')}.`;
}

function unless(holds: (value: string) => boolean, message: string): (value: string) => string | undefined {
  return (value) => (holds(value) ? undefined : message);
}

export const TYPE_RULES: Record<FieldType, TypeRules> = {
  name: { limit: 200, autoComplete: 'name' },
  email: { limit: 254, autoComplete: 'email', fault: emailFault },
  text: { limit: 200 },
  paragraph: { limit: 5000 },
  phone: {
    limit: 60,
    autoComplete: 'tel',
    fault: unless((value) => /(\d\D*){7}/.test(value), 'Enter a phone number, such as 416-555-0100.'),
  },
  number: {
    limit: 20,
    fault: unless((value) => /^-?(\d+|\d*\.\d+)$/.test(value), 'Enter a number in digits alone, such as 4 or 12.5.'),
  },
  date: { limit: 30, fault: unless(isRealDate, 'Enter a date as year, month and day, such as 2027-05-12.') },
  choice: { limit: 200, verb: 'Choose an answer for', fault: choiceFault },
  choices: { limit: 200, verb: 'Tick at least one answer for', fault: choiceFault },
  checkbox: {
    limit: 10,
    verb: 'Tick',
    fault: unless((value) => value === TICKED || value === UNTICKED, `Answer ${TICKED} or ${UNTICKED}.`),
  },
  hidden: { limit: 100 },
  page: { limit: 500 },
};

export function limitOf({ type, limit = TYPE_RULES[type].limit, choices = [] }: FormField): number {
  return type === 'choices' ? Math.max(limit, choices.join('\n').length) : limit;
}

export function isShown({ type }: FormField): boolean {
  return type !== 'hidden' && type !== 'page';
}
