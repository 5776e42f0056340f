// A submission in the office's words, for its e-mail and its spreadsheet alike.
import { FORMS } from '../../shared/forms/definitions.ts';
import type { Kind } from '../store/store.ts';

interface Detail {
  label: string;
  /** Its name in the record. */
  name: string;
}

export function detailsOf(kind: Kind): Detail[] {
  if (kind === 'unsubscribes') return [{ label: 'Email', name: 'from_email' }];
  const typed = FORMS[kind].fields.map((field) => ({ label: field.label, name: field.storedAs ?? field.name }));
  return kind === 'subscriptions' ? [...typed, { label: 'Consent', name: 'consent' }] : typed;
}

export const TIME_LABEL = 'Received (Toronto time)';

let timeFormat: Intl.DateTimeFormat | undefined;

/** Like 2025-02-20 14:05:09, which Excel reads as a time. Swedish is the locale that writes it so. */
export function officeTime(time: number): string {
  timeFormat ??= new Intl.DateTimeFormat('sv-SE', {
    timeZone: 'America/Toronto',
    dateStyle: 'short',
    timeStyle: 'medium',
  });
  return timeFormat.format(time);
}
