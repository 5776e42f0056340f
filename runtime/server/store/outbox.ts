// Mail is queued in the transaction that stores its cause, and worded when it is sent, by mail/messages.ts.
import type { Language } from '../../shared/text/language.ts';
import { KEYS } from './collections.ts';
import { type Collection, find, type Reader, type Work } from './documents.ts';
import type { Ref } from './types.ts';

/** The first three tell the office of a form sent, a place given up and a booking changed. The rest go to the visitor. */
export type Notice =
  'submission' | 'withdrawal' | 'amendment' | 'change' | 'confirmation' | 'reminder' | 'promotion' | 'cancellation';

/** Each type of mail, with the values that it is worded from. Mail that names a `submission` is erased with it. */
export interface MailValues extends Record<Notice, { submission: Ref }> {
  weekly: { monday: string };
  digest: { day: string };
  /** By its place among the proposal's decisions. */
  decision: { submission: Ref; decision: number };
  duesReminder: { invoice: string };
  memberLink: { links: string };
  /** One person's copy. `secret` is for the link that stops general messages. */
  mailing: { mailing: string; to: string; lang: Language; submission?: Ref; secret?: string };
  /** An invoice, credit note or receipt, by its id in the ledger. */
  billing: { entry: string };
}

export type MailType = keyof MailValues;

export interface Delivery {
  attempts: number;
  /** When to try next; null once it is sent or refused. */
  dueAt: number | null;
  /** The recipients who have it already, while others do not. */
  delivered?: string[];
  /** Why the last try failed. It may quote the visitor, so it is never logged. */
  failure?: string;
  /** Refused for good, or possibly sent. It waits for staff to resend it. */
  refused?: boolean;
  /** The mail server was handed all of it, and its answer is not known. */
  possiblySent?: boolean;
  /** By its turn there was no longer anything true to say. */
  dropped?: boolean;
}

/** It stays once it is sent, so that its id is not queued again. */
export interface Mail<Type extends MailType = MailType> extends Delivery {
  id: string;
  type: Type;
  values: MailValues[Type];
  /** One of many queued together. It waits while any other mail is due. */
  bulk?: boolean | undefined;
}

/** Added to the position of bulk mail, which puts it after every date. */
const BULK_POSITION = 2 ** 50;

export function submissionOf({ values }: Mail): Ref | undefined {
  return 'submission' in values ? values.submission : undefined;
}

function aboutKey({ kind, id }: Ref): string {
  return `${kind}.${id}`;
}

export const MAIL_STATES = ['failed', 'waiting', 'sent', 'dropped'] as const;

export type MailState = (typeof MAIL_STATES)[number];

export function stateOf({ dueAt, refused, dropped }: Delivery): MailState {
  if (dueAt !== null) return 'waiting';
  return refused ? 'failed' : dropped ? 'dropped' : 'sent';
}

export function mailingKey(mailing: string, state: MailState): string {
  return `mailing:${mailing}:${state}`;
}

export function recipientKey(address: string): string {
  return KEYS.address('mailing', address);
}

export const OUTBOX: Collection<Mail> = {
  name: 'mail',
  idOf: ({ id }) => id,
  keysOf(mail) {
    const [about, { values }] = [submissionOf(mail), mail];
    return {
      ...(mail.dueAt !== null && { waiting: mail.dueAt + (mail.bulk ? BULK_POSITION : 0) }),
      ...(mail.refused && { refused: 0 }),
      ...(about && { [aboutKey(about)]: 0 }),
      ...('mailing' in values && { [mailingKey(values.mailing, stateOf(mail))]: 0, [recipientKey(values.to)]: 0 }),
    };
  },
};

export function mailFor({ kind, id }: Ref, type: Notice, dueAt: number): Mail {
  return { id: `${kind}/${id}/${type}`, type, values: { submission: { kind, id } }, attempts: 0, dueAt };
}

export function weeklyMail(monday: string, dueAt: number): Mail {
  return { id: `weekly/${monday}`, type: 'weekly', values: { monday }, attempts: 0, dueAt };
}

export function mailAbout(read: Reader, submission: Ref): Promise<Mail[]> {
  return find(read, OUTBOX, aboutKey(submission));
}

/** What to send first: mail that is due, else whichever of the other and the bulk mail is due sooner. */
export async function nextMail(read: Reader, now: number): Promise<Mail | undefined> {
  const [first] = await find(read, OUTBOX, 'waiting', 1);
  if (!first || first.bulk || Number(first.dueAt) <= now) return first;
  const [bulk] = (await read.query(OUTBOX, { key: 'waiting', from: BULK_POSITION, limit: 1 })).documents;
  return bulk && Number(bulk.dueAt) < Number(first.dueAt) ? bulk : first;
}

export function updateMail({ id, type, values, bulk, attempts }: Mail, delivery: Delivery): Work<boolean> {
  return async (read, write) => {
    const current = await read.get(OUTBOX, id);
    if (current?.attempts !== attempts || current.dueAt === null) return false;
    write.put(OUTBOX, { ...delivery, id, type, values, ...(bulk && { bulk }) });
    return true;
  };
}

export function resendMail(id: string, now: number): Work<boolean> {
  return async (read, write) => {
    const current = await read.get(OUTBOX, id);
    if (!current || (current.dueAt === null && !current.refused)) return false;
    // It is being sent at this moment, or will be shown as possibly sent.
    if (current.possiblySent && !current.refused) return true;
    const { refused, possiblySent, ...mail } = current;
    write.put(OUTBOX, { ...mail, dueAt: now });
    return true;
  };
}
