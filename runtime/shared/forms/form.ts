// A form as plain data. It survives JSON, so the page, the browser and the server all work from one description.
import type { Tax } from '../billing/money.ts';
import type { EventFacts } from './event-facts.ts';
import type { FormField } from './field-types.ts';
import type { Retention } from './retention.ts';

export type { FieldType, FormField } from './field-types.ts';

/** Every answer is text. Several choices are one to a line, and a checkbox is Yes or No. */
export type Values = Record<string, string>;

export interface Price {
  label: string;
  /** In dollars. */
  amount: number;
}

/** A form whose senders hold places: one to a mailbox, with a confirmation and a link to cancel. */
export interface Registration {
  /** No limit when unset. */
  capacity?: number | undefined;
  waitingList: boolean;
  prices: readonly Price[];
  paymentLink?: string | undefined;
}

export interface Ticket {
  /** What a request and a booking hold, however it is worded or translated. */
  value: string;
  label: string;
  cents: number;
  taxes: Tax[];
}

/** What a form asks of each attendee, and what it sells them. */
export interface Party {
  most: number;
  fields: readonly FormField[];
  /** Empty when no question offers them. */
  tickets: readonly Ticket[];
  /** The form has no `attendees`: its sender comes alone, and its own `ticket` question is the only one here. */
  isSender?: true;
}

/** The event that a form is for. */
export interface FormEvent {
  key: string;
  title: string;
  /** In words, such as "May 12, 2027, 9:00 am". */
  when: string;
  /** As YYYY-MM-DD. Nobody is given a place after it. */
  lastDay: string;
  place?: string | undefined;
  /** The text of its calendar file. */
  calendar: string;
  /** Compare those of the English manifest only. */
  facts: EventFacts;
  /** The first and last days on which those who hold places may be reminded of it. */
  reminder?: { from: string; to: string } | undefined;
}

/** A registration's event that visitors cannot see, or that will not take place. */
export interface AbsentEvent {
  why: 'draft' | 'scheduled' | 'expired' | 'deleted' | 'cancelled';
  /** Unset once it is deleted. */
  key?: string;
  lastDay: string;
}

/** A download that the form stands in front of, chosen by a hidden field. */
export interface Downloads {
  field: string;
  /** For the office, such as "guideline". */
  noun: string;
  /** In a visitor’s sentence, such as "the guideline". */
  what: string;
  /** The page to go on to, for each value that the field may have. */
  pages: Record<string, string>;
  /** The record that each of those values is the label of. Requests are counted by its key. */
  keys: { key: string; label: string }[];
  /** What to say to any other value. */
  unknown: string;
}

export interface Form {
  /** Its records are stored and exported under this. For a form in content/, its record's key. */
  name: string;
  /** Under the base path, with no leading slash. */
  endpoint: string;
  title: string;
  /** Starts the subject of the office's e-mail, where the title does not. */
  subject?: string;
  /** In the order shown. */
  fields: readonly FormField[];
  /** Fields to check before the rest, which follow in the order shown. */
  checkFirst?: readonly string[];
  /** Whether the browser itself stops a form with an empty field. */
  browserRequired?: boolean;
  /** Whether each box repeats its label inside. */
  placeholders?: boolean;
  button: string;
  thanks: string;
  /** Those of its texts that are still English, on a French page. */
  english?: readonly string[] | undefined;
  thanksAs?: 'heading' | 'rising';
  /** What the specification has the browser write to its console. */
  logs?: { success?: 'status' | 'answer'; failure?: string };

  /** Staff can change it, so each record keeps the questions that it answered. */
  editable?: boolean;
  /** Changes with its questions. A page sends it back as `EDITION`, so no answer is filed under a question unseen. */
  edition?: string;
  /** The last day on which it is taken, in Toronto. */
  closes?: string | undefined;
  /** Set when that day is its event's, and not its own. */
  closesAs?: 'over' | 'expired' | undefined;
  event?: FormEvent | undefined;
  /** It takes nothing while this is set. */
  absentEvent?: AbsentEvent | undefined;
  /** No record carries it. Only the store knows whether an event once did. */
  standsAlone?: boolean | undefined;
  /** The page that carries it, with the base path. */
  page?: string | undefined;

  /** It subscribes its sender, who agrees to these words. They are stored, with a secret for the link that withdraws. */
  consent?: string;
  /** It releases a download. */
  downloads?: Downloads;
  /** An owner may turn what it takes into a record of the collection with this path. */
  becomes?: string | undefined;
  /** It takes places. */
  registration?: Registration | undefined;
  /** It books several people, or sells tickets. It then takes places too. */
  party?: Party | undefined;
  /** The retention period that it follows, where it has one of its own. */
  keptAs?: keyof Retention;
  /** Where a browser writes it directly, on a site with a `firebase` block. firestore.rules must agree. */
  collection?: FirestoreCollection;
}

/** A field that people never see, and that spam programs fill in. */
export const HONEYPOT = 'leave_blank';

export const EDITION = 'form_edition';

/** Says that the same answers may have come already, in a plain post. */
export const RESENT = 'form_resent';

/** The public settings of a Firebase web app. */
export interface FirebaseSettings {
  apiKey: string;
  projectId: string;
  appId?: string | undefined;
  /** A stand-in for Firestore, as host:port. */
  emulator?: string | undefined;
}

export interface FirestoreCollection {
  name: string;
  /** `Date` holds a Firestore timestamp, and `date` milliseconds since 1970. */
  timeField: 'Date' | 'date';
}

/** The closing day itself is still open. */
export function isClosed({ closes, absentEvent }: Form, today: string): boolean {
  return absentEvent !== undefined || (closes !== undefined && closes < today);
}
