import { FORM_NAMES, type Values } from '../../shared/forms/definitions.ts';

/** A withdrawal of consent is a record too. It has the id of the subscription that it ends. */
export const KINDS = [...FORM_NAMES, 'unsubscribes'] as const;

export type Kind = (typeof KINDS)[number];

/** An id is also a Firestore document's name and part of an unsubscribe link. */
export const ID_PATTERN = /^[a-z\d][\w-]{0,63}$/i;

/** How long a visitor is kept waiting for the store. Firestore's client would go on trying for minutes. */
export const STORE_DEADLINE = 10_000;

export interface Submission {
  kind: Kind;
  id: string;
  /** Like every time here, in milliseconds since 1970. */
  receivedAt: number;
  record: Values;
}

/** One e-mail to the office: about the submission of this kind and id, or the exports of the week that the id names. */
export interface Mail {
  kind: Kind | 'weekly';
  id: string;
  attempts: number;
  /** When to try next; null once it is sent. */
  dueAt: number | null;
}

export interface Store {
  /**
   * Resolves once the submission and its mail are both durable, to the submission that is stored under its id.
   * Whichever of the two exists already is left as it is.
   */
  add(submission: Submission): Promise<Submission>;
  get(kind: Kind, id: string): Promise<Submission | undefined>;
  /** Oldest first. */
  list(kind: Kind): Promise<Submission[]>;
  /** Removes the submissions and their mail, sent or not. */
  remove(submissions: readonly Submission[]): Promise<void>;

  /** Does nothing when that mail exists already. */
  queueMail(mail: Mail): Promise<void>;
  /** Queues mail for records that browsers wrote directly, with no word to the server. */
  queueMissingMail(now: number): Promise<void>;
  /** Unsent mail, the soonest due first. */
  waitingMail(limit: number): Promise<Mail[]>;
  /** Changes the mail only if it is unsent and has had no attempt since it was `seen`, so one server alone gets `true`. */
  updateMail(seen: Mail, change: Pick<Mail, 'attempts' | 'dueAt'>): Promise<boolean>;

  /** The server's public address, kept so that an export can make unsubscribe links with no site at hand. */
  address(): Promise<string | undefined>;
  setAddress(address: string): Promise<void>;

  close(): Promise<void>;
}

export function mailFor({ kind, id, receivedAt }: Submission): Mail {
  return { kind, id, attempts: 0, dueAt: receivedAt };
}
