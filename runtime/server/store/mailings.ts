// One text for many people. Its list of recipients is its mail in the outbox, with one id for each address.
import { randomBytes } from 'node:crypto';
import type { EventFacts } from '../../shared/forms/event-facts.ts';
import type { Language } from '../../shared/text/language.ts';
import { monthsBefore } from '../../shared/text/time-zones.ts';
import { KEYS } from './collections.ts';
import { type Collection, type Documents, find, type Reader } from './documents.ts';
import { MAIL_STATES, type Mail, type MailState, mailingKey, OUTBOX, recipientKey } from './outbox.ts';
import type { Ref } from './types.ts';

/** How long it is known who was sent what, and so how long a link that stops such mail works. */
export const MAILING_MONTHS = 12;
/** Short transactions, so that a visitor's form is stored between them. */
const BATCH = 100;

export interface Wording {
  subject: string;
  text: string;
  /** The text of a calendar file to attach. */
  calendar?: string;
}

export interface Mailing {
  id: string;
  /** `general` goes to members, who can stop such mail. The rest concern a person's own booking. */
  type: 'general' | 'booking' | 'eventChange' | 'eventReminder';
  /** Whom it is for, in words for staff. */
  audience: string;
  /** The owner who sent it. */
  by?: string | undefined;
  at: number;
  /** Kept whole, since the server that sends it may still have an earlier build. */
  wording: { en: Wording; fr?: Wording | undefined };
  /** The event as the wording gives it. */
  facts?: EventFacts;
  /** For an owner's own eyes, and so neither listed nor kept behind other mail. */
  isTest?: boolean;
  /** Some of its recipients are yet to be queued. */
  isPartial?: boolean;
  /** What the admin's screen needs to fill itself in again. */
  draft?: unknown;
}

export interface Recipient {
  /** As `sameAddress` gives it. */
  to: string;
  lang: Language;
  /** The booking that it concerns, and is erased with. */
  submission?: Ref | undefined;
}

export const MAILINGS: Collection<Mailing> = {
  name: 'mailings',
  idOf: ({ id }) => id,
  keysOf: ({ at, isTest }) => ({ all: at, ...(!isTest && { listed: at }) }),
};

export function mailingMailId(mailing: string, address: string): string {
  return `mailing/${mailing}/${KEYS.address(mailing, address)}`;
}

export function mailTo({ id, type, isTest, at }: Mailing, { to, lang, submission }: Recipient): Mail<'mailing'> {
  const values = {
    mailing: id,
    to,
    lang,
    ...(submission && { submission: { kind: submission.kind, id: submission.id } }),
    ...(type === 'general' && { secret: randomBytes(16).toString('hex') }),
  };
  return { id: mailingMailId(id, to), type: 'mailing', values, attempts: 0, dueAt: at, bulk: !isTest };
}

export function inBatches<Item>(items: readonly Item[], size = BATCH): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}

/** Queues it for each address that has not had it, so doing it again finishes a run and repeats nothing. */
export async function queueMailing(documents: Documents, mailing: Mailing, recipients: Recipient[]): Promise<number> {
  const batches = inBatches([...new Map(recipients.map((recipient) => [recipient.to, recipient])).values()]);
  let count = 0;
  for (const batch of batches) {
    const isPartial = batch !== batches.at(-1);
    count += await documents.transact(async (read, write) => {
      const mails = batch.map((recipient) => mailTo(mailing, recipient));
      const known = await read.get(MAILINGS, mailing.id);
      const queued = await Promise.all(mails.map(({ id }) => read.get(OUTBOX, id)));
      const fresh = mails.filter((_, at) => !queued[at]);
      for (const mail of fresh) write.put(OUTBOX, mail);
      if (fresh.length > 0 || !known) write.put(MAILINGS, { ...mailing, isPartial });
      else if (known.isPartial && !isPartial) write.put(MAILINGS, { ...known, isPartial });
      return fresh.length;
    }, `mailing ${mailing.id}`);
  }
  return count;
}

export async function mailOf(read: Reader, mailing: string): Promise<Mail<'mailing'>[]> {
  const found = await Promise.all(MAIL_STATES.map((state) => find(read, OUTBOX, mailingKey(mailing, state))));
  return found.flat() as Mail<'mailing'>[];
}

export async function progressOf(documents: Documents, mailing: string): Promise<Record<MailState, number>> {
  const counts = MAIL_STATES.map(async (state) => [state, await documents.count(OUTBOX, mailingKey(mailing, state))]);
  return Object.fromEntries(await Promise.all(counts));
}

/** What this address was sent, or is about to be, oldest first. */
export async function mailingsTo(read: Reader, address: string): Promise<Mailing[]> {
  const mails = (await find(read, OUTBOX, recipientKey(address))) as Mail<'mailing'>[];
  const mailings = await Promise.all(mails.map(({ values }) => read.get(MAILINGS, values.mailing)));
  return mailings.filter((mailing) => mailing !== undefined).sort((a, b) => a.at - b.at);
}

async function forget(documents: Documents, mails: Mail[]): Promise<void> {
  for (const batch of inBatches(mails)) {
    await documents.transact(async (_, write) => {
      for (const { id } of batch) write.delete(OUTBOX, id);
    });
  }
}

/** Takes the address off every list of recipients, and resolves to how many had it. */
export async function forgetRecipient(documents: Documents, address: string): Promise<number> {
  const mails = await find(documents, OUTBOX, recipientKey(address));
  await forget(documents, mails);
  return mails.length;
}

export async function forgetOldMailings(documents: Documents, now: number): Promise<void> {
  const old = await documents.query(MAILINGS, { key: 'all', before: monthsBefore(now, MAILING_MONTHS) });
  for (const { id } of old.documents) {
    await forget(documents, await mailOf(documents, id));
    await documents.transact(async (_, write) => write.delete(MAILINGS, id));
  }
}
