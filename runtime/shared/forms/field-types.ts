// Each kind of question: how it is drawn, what it takes, and its faults. A new kind is an entry in `TYPE_RULES`,
// and a label in templates/collections/form-questions.ts.
import { isRealDate } from '../text/dates.ts';
import { canReplyTo, likelyAddress } from './address.ts';

export const TICKED = 'Yes';
export const UNTICKED = 'No';

/** A type is also a role: the first `name` and `email` fields say who sent the form. */
export type FieldType =
  | 'name'
  | 'email'
  | 'text'
  | 'paragraph'
  | 'phone'
  | 'number'
  | 'date'
  | 'choice'
  | 'choices'
  | 'checkbox'
  | 'ticket'
  | 'file'
  | 'hidden'
  | 'page';

/** Takes the place of a type's own check. */
export interface FieldRule {
  shortest: number;
  contains?: string;
  message: string;
}

export interface Choice {
  /** What a request and a record hold, however it is worded or translated. */
  value: string;
  label: string;
}

export interface FormField {
  /** Its name in a request. */
  name: string;
  /** Its name in the stored record, where that differs. */
  storedAs?: string;
  label: string;
  type: FieldType;
  required?: boolean | undefined;
  help?: string | undefined;
  choices?: readonly Choice[] | undefined;
  autoComplete?: string;
  /** The most characters that it may hold, where that is not its type's limit. */
  limit?: number;
  rule?: FieldRule;
  /** A number may be typed as 12,5. */
  decimalComma?: boolean;
}

export type FaultCode =
  | 'empty'
  | 'noneChosen'
  | 'noneTicked'
  | 'unticked'
  | 'tooLong'
  | 'notText'
  | 'notAddress'
  | 'mistypedAddress'
  | 'notPhone'
  | 'notNumber'
  | 'notDate'
  | 'notChoice'
  | 'notTick'
  | 'noFile'
  | 'notFile'
  | 'fileKind'
  | 'fileEmpty'
  | 'fileGone'
  | 'fileTooLarge'
  | 'filesTooLarge'
  | 'rule';

/** What is wrong with an answer. `faultText` words it. */
export interface Fault {
  code: FaultCode;
  field: FormField;
  value: string;
}

interface TypeRules {
  /** Unset for a box of one line. `ticks` is a box to tick for each choice. */
  control?: 'textarea' | 'select' | 'ticks' | 'tick' | 'file' | 'hidden';
  /** type="email" would add the browser's stricter rule, out of order, and type="number" hides what it cannot read. */
  input?: { type?: string; inputMode?: 'email' | 'decimal' };
  /** Whether JSON may hold this in place of text. */
  takes?(posted: unknown): boolean;
  /** The one way of writing this answer. */
  read?(text: string, field: FormField): string;
  /** The most characters that it holds. */
  limit: number;
  autoComplete?: string;
  /** The fault of a required field with no answer, when that is not `empty`. */
  missing?: FaultCode;
  /** What is wrong with an answer that is not empty. */
  fault?(value: string, field: FormField): FaultCode | undefined;
}

function emailFault(value: string): FaultCode | undefined {
  return canReplyTo(value) ? undefined : likelyAddress(value) ? 'mistypedAddress' : 'notAddress';
}

function unless(holds: (value: string, field: FormField) => boolean, code: FaultCode): NonNullable<TypeRules['fault']> {
  return (value, field) => (holds(value, field) ? undefined : code);
}

function isChosen(answer: string, { choices = [] }: FormField): boolean {
  return answer.split('\n').every((chosen) => choices.some(({ value }) => value === chosen));
}

export const TYPE_RULES: Record<FieldType, TypeRules> = {
  name: { limit: 200, autoComplete: 'name' },
  email: {
    input: { inputMode: 'email' },
    limit: 254,
    autoComplete: 'email',
    fault: emailFault,
  },
  text: { limit: 200 },
  paragraph: { control: 'textarea', limit: 5000 },
  phone: {
    input: { type: 'tel' },
    limit: 60,
    autoComplete: 'tel',
    fault: unless((value) => /(\d\D*){7}/.test(value), 'notPhone'),
  },
  number: {
    input: { inputMode: 'decimal' },
    takes: (posted) => typeof posted === 'number',
    // 1,000 could be a thousand, so it is still refused.
    read: (text, { decimalComma }) => (decimalComma ? text.replace(/,(?!\d{3}$)/, '.') : text),
    limit: 20,
    fault: unless((value) => /^-?(\d+|\d*\.\d+)$/.test(value), 'notNumber'),
  },
  date: {
    input: { type: 'date' },
    limit: 30,
    fault: unless(isRealDate, 'notDate'),
  },
  choice: {
    control: 'select',
    limit: 200,
    missing: 'noneChosen',
    fault: unless(isChosen, 'notChoice'),
  },
  choices: {
    control: 'ticks',
    takes: (posted) => Array.isArray(posted) && posted.every((chosen) => typeof chosen === 'string'),
    // In the form's own order, so that the same ticks are always the same value.
    read(text, { choices = [] }) {
      const order = choices.map(({ value }) => value);
      return [...new Set(text.split('\n'))].sort((a, b) => order.indexOf(a) - order.indexOf(b)).join('\n');
    },
    limit: 200,
    missing: 'noneTicked',
    fault: unless(isChosen, 'notChoice'),
  },
  checkbox: {
    control: 'tick',
    takes: (posted) => typeof posted === 'boolean',
    read: (text) => (/^(yes|on|true)$/i.test(text) ? TICKED : /^(no|false|)$/i.test(text) ? UNTICKED : text),
    limit: 10,
    missing: 'unticked',
    fault: unless((value) => value === TICKED || value === UNTICKED, 'notTick'),
  },
  // Its choices are the form's prices.
  ticket: {
    control: 'select',
    limit: 200,
    missing: 'noneChosen',
    fault: unless(isChosen, 'notChoice'),
  },
  // Its answer is the file's name.
  file: { control: 'file', limit: 300, missing: 'noFile' },
  // The page fills this in.
  hidden: { control: 'hidden', limit: 100 },
  // The address that the visitor was on.
  page: { control: 'hidden', limit: 500 },
};

export function controlOf({ type }: Pick<FormField, 'type'>): TypeRules['control'] {
  return TYPE_RULES[type].control;
}

export function fileFields({ fields }: { fields: readonly FormField[] }): FormField[] {
  return fields.filter((field) => controlOf(field) === 'file');
}

export function limitOf({ type, limit = TYPE_RULES[type].limit, choices = [] }: FormField): number {
  return controlOf({ type }) === 'ticks' ? Math.max(limit, choices.map(({ value }) => value).join('\n').length) : limit;
}

export function isShown(field: FormField): boolean {
  return controlOf(field) !== 'hidden';
}
