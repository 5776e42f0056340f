import { type Mail, type MailType, submissionOf } from '../../../../runtime/server/store/outbox.ts';
import type { Store } from '../../../../runtime/server/store/store.ts';
import { formatDate } from '../../../../runtime/shared/text/dates.ts';
import type { Entry, UnsentMail } from '../../api/inbox.ts';
import { entryOf } from './entries.ts';

/** Longer than any form server takes to notice new mail. */
const LATE_AFTER = 10 * 60 * 1000;
/** Longer than a run of thousands takes on Firebase. */
const BULK_LATE_AFTER = 2 * 60 * 60 * 1000;
export const MAIL_SHOWN = 50;

const TO_VISITOR: Partial<Record<MailType, string>> = {
  change: 'Word of a changed booking',
  confirmation: 'Confirmation',
  decision: 'Word of a decision',
  reminder: 'Word of a second sign-up',
  promotion: 'Word of a free place',
  cancellation: 'Word of a cancellation',
};

function titleOf({ type, values }: Mail, entry: Entry | undefined): string {
  if ('invoice' in values) return `Reminder of invoice ${values.invoice}`;
  if ('entry' in values) return /^(INV|CN)-/.test(values.entry) ? `${values.entry} to its buyer` : 'Receipt to a buyer';
  if ('mailing' in values) return `Message to ${values.to}`;
  if ('links' in values) return 'A firm’s own link';
  if ('monday' in values) return `Weekly export of ${formatDate(values.monday)}`;
  if ('day' in values) return `Digest of ${formatDate(values.day)}`;
  if (!entry) return 'Mail to the office';
  if (TO_VISITOR[type]) return `${TO_VISITOR[type]} to ${entry.email}`;
  const sender = entry.name || entry.email || 'a visitor';
  return `Mail to the office about ${type === 'withdrawal' ? `a cancellation by ${sender}` : sender}`;
}

function isLate({ dueAt, bulk }: Mail, now: number): boolean {
  return dueAt !== null && dueAt < now - (bulk ? BULK_LATE_AFTER : LATE_AFTER);
}

export function isStuck(mail: Mail, now: number): boolean {
  return mail.refused === true || mail.failure !== undefined || isLate(mail, now);
}

/** One more of each sort than is shown, to tell whether there are more. */
export async function unsentMail(store: Store): Promise<Mail[]> {
  return (await Promise.all([store.refusedMail(MAIL_SHOWN + 1), store.waitingMail(MAIL_SHOWN + 1)])).flat();
}

export async function describeMail(store: Store, mail: Mail, now: number): Promise<UnsentMail> {
  const { id, attempts, dueAt, failure: reason, delivered = [], refused: isRefused = false } = mail;
  const about = submissionOf(mail);
  const submission = about && (await store.get(about.kind, about.id));
  const entry = submission && entryOf(submission);
  const title = titleOf(mail, entry);
  const isPossiblySent = isRefused && mail.possiblySent === true;
  return { id, title, entry, isRefused, isPossiblySent, isLate: isLate(mail, now), attempts, dueAt, reason, delivered };
}
