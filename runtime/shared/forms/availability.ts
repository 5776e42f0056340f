import { formatDate } from '../text/dates.ts';
import type { Availability } from './answers.ts';
import type { Form } from './form.ts';

/** The closing day itself is still open. */
export function isClosed({ closes }: Form, today: string): boolean {
  return closes !== undefined && closes < today;
}

/** Why a form is not simply open, in the same words on the page and in a refusal. */
export function availabilityNotice({ closes = '', registration }: Form, state: Exclude<Availability, 'open'>): string {
  if (state === 'closed') return `${registration ? 'Registration' : 'This form'} closed on ${formatDate(closes)}.`;
  return state === 'full'
    ? 'This is full: every place is taken.'
    : 'This is full, but you can join the waiting list. If a place opens, it goes to the first in line.';
}
