import type { MailState } from '../../../runtime/server/store/outbox.ts';
import type { EventChange, EventFacts } from '../../../runtime/shared/forms/event-facts.ts';
import type { Call, Nothing } from './call.ts';

export const LONGEST_SUBJECT = 150;
export const LONGEST_TEXT = 20_000;

/** Members, when it has categories. Otherwise those on one list of a form. */
export type Audience = { categories: string[] } | { kind: string; list: number; statuses: ('confirmed' | 'waiting')[] };

export interface MessageText {
  subject: string;
  text: string;
}

export interface Draft {
  audience: Audience;
  en: MessageText;
  fr?: MessageText | undefined;
}

export interface Addressee {
  /** A firm or a person. */
  name: string;
  /** Empty when there is none that mail could reach. */
  to: string;
  isFrench: boolean;
  /** Why it is not sent. */
  leftOut?: 'no-address' | 'opted-out' | 'has-it' | undefined;
}

export interface MailingPreview {
  /** As they will be read, with the lines that the site adds. */
  messages: MessageText[];
  addressees: Addressee[];
}

export interface MailingSummary {
  id: string;
  subject: string;
  audience: string;
  by?: string | undefined;
  at: number;
  progress: Record<MailState, number>;
  /** Queueing it was cut short. */
  isPartial: boolean;
}

export interface MailingDetails extends MailingSummary {
  messages: MessageText[];
  draft?: Draft | undefined;
  /** Failures first. */
  copies: { id: string; to: string; state: MailState; isPossiblySent: boolean; reason?: string | undefined }[];
}

/** A published event that differs from what some who signed up were told, or whose invoices are out of step. */
export interface ChangedEvent {
  kind: string;
  /** The event's key. */
  event: string;
  title: string;
  when: string;
  place?: string | undefined;
  facts: EventFacts;
  changes: EventChange[];
  untold: Addressee[];
  /** In English, with no note. */
  message: MessageText;
  /** To credit if it is cancelled, and otherwise to issue again. */
  invoices: number;
}

export interface Telling {
  kind: string;
  /** As they were on the screen. */
  facts: EventFacts;
  /** False notes them as knowing, with no mail. */
  sendsMail: boolean;
  settlesInvoices: boolean;
  note: { en: string; fr: string };
}

export interface MailingEndpoints {
  /** Newest first. */
  'GET /api/mailings': Call<Nothing, MailingSummary[]>;
  'GET /api/mailing': Call<{ id: string }, MailingDetails>;
  'POST /api/mailings/preview': Call<Draft, MailingPreview>;
  /** To whoever asks, once in each language that it has. */
  'POST /api/mailings/test': Call<Draft, { to: string }>;
  /** The same words to the same audience are one mailing, which no address gets twice. */
  'POST /api/mailings': Call<Draft, { id: string; queued: number }>;
  /** For a member who asks the office to stop general messages, or to start them again. */
  'PUT /api/mailings/opt-out': Call<{ address: string; isOut: boolean }, Nothing>;
  /** None while the store is out of reach, since Home and the editor work without it. */
  'GET /api/changed-events': Call<Nothing, ChangedEvent[]>;
  'POST /api/changed-events': Call<Telling, { queued: number; invoices: number }>;
}
