// What visitors sent, as owners see it. An address or a search word travels in a body, even when the call only reads,
// because a proxy's log of URLs would outlast an erasure.

import type { DownloadReport, Interval } from '../../../runtime/server/staff/report.ts';
import type { StoredFile } from '../../../runtime/server/store/files.ts';
import type { Cursor, PlaceStatus, ProposalState, Ref } from '../../../runtime/server/store/store.ts';
import type { Account } from '../../../runtime/shared/billing/accounts.ts';
import type { Choice } from '../../../runtime/shared/forms/field-types.ts';
import type { FormField, Values } from '../../../runtime/shared/forms/form.ts';
import type { Party } from '../../../runtime/shared/forms/party.ts';
import type { Question } from '../../../runtime/shared/forms/questions.ts';
import type { Call, Nothing } from './call.ts';

export type { Breakdown, Demand } from '../../../runtime/server/staff/report.ts';
export type { Cursor, DownloadReport, Interval, PlaceStatus, Ref };

export interface InboxPlaces {
  capacity?: number | undefined;
  waitingList: boolean;
  confirmed: number;
  waiting: number;
  hasPrices: boolean;
}

/** A form that gives places is one of these for each event that it has been on. */
export interface InboxForm {
  kind: string;
  /** Which of its lists of places this is. */
  list?: number | undefined;
  /** The form has gone on to another event. */
  isEarlier?: boolean;
  /** What it calls the downloads that it releases. It then has a report. */
  downloadNoun?: string | undefined;
  title: string;
  /** What staff fill in to add somebody. Missing once the form is off the site. */
  fields?: FormField[] | undefined;
  /** What they fill in for each person, and the tickets on sale. */
  party?: Party | undefined;
  /** Questions with set answers, to filter by. */
  filters: { name: string; label: string; choices: readonly Choice[] }[];
  isMailingList: boolean;
  places?: InboxPlaces | undefined;
  event?: { title?: string | undefined; when?: string | undefined; place?: string | undefined } | undefined;
}

export interface Overview {
  forms: (InboxForm & { count: number; latestAt?: number | undefined })[];
  /** Mail that was refused, or is late. */
  stuckMail: number;
  /** The file or project that was read. */
  store: string;
}

export type Answer = Omit<Question, 'choices'> & { text: string; file?: StoredFile | undefined };

/** A submission, without the secrets of its sender's links. */
export interface Entry extends Ref {
  /** The form's title. */
  form: string;
  receivedAt: number;
  name: string;
  email: string;
  /** Under the labels that the sender saw. */
  answers: Answer[];
  /** The same, in today's wording. */
  reworded: Answer[];
  /** Sent from a French page, so a reply should be in French. */
  isFrench?: true | undefined;
  answered: boolean;
  place?: { status: PlaceStatus; turn: number; paid: boolean; isMailed: boolean } | undefined;
  /** On a booking: each person, with the answers that they gave besides their name. */
  attendees?: { name: string; answers: Answer[] }[] | undefined;
  /** Its form takes several people at once. */
  isGroup?: boolean | undefined;
  /** In cents, on a booking with tickets. Negative when a refund is due. */
  owed?: number | undefined;
  /** The id of its account, once it has been invoiced. */
  account?: string | undefined;
  proposal?: ProposalState | undefined;
  /** On a subscription: whether its address is still on the list. */
  isSubscribed?: boolean | undefined;
}

export interface OpenBooking {
  entry: Entry;
  /** Its questions and prices as booked, and any tickets added since. */
  party: Party;
  /** As stored. */
  attendees: Values[];
  revision: number;
  account: Account | undefined;
  /** The characters that its invoice shows by their codes. */
  unprintable: string[];
}

/** Stands for a form's prices among its questions. No question's own name starts with a dot. */
export const TICKET_QUESTION = '.ticket';

/** Days in Toronto, both included. */
export interface Period {
  from?: string | undefined;
  to?: string | undefined;
}

export type FormList = Pick<InboxForm, 'kind' | 'list'>;

export interface Selection extends Period, FormList {
  search?: string | undefined;
  answer?: { name: string; value: string } | undefined;
  answered?: boolean | undefined;
  status?: PlaceStatus | undefined;
}

export interface EntryPage {
  entries: Entry[];
  /** On Firestore, a filtered page may be short or empty and still have one. */
  next?: Cursor | undefined;
}

export interface UnsentMail {
  id: string;
  /** Such as "Confirmation to dana@example.com". */
  title: string;
  entry?: Entry | undefined;
  /** It waits for an owner to resend it. */
  isRefused: boolean;
  isPossiblySent: boolean;
  isLate: boolean;
  attempts: number;
  dueAt: number | null;
  reason?: string | undefined;
  /** The recipients who have it already. */
  delivered: string[];
}

export interface Address {
  address: string;
}

export interface ReportQuery extends Period {
  /** By default, the first form that releases downloads. */
  kind?: string | undefined;
  by: Interval;
}

export interface InboxEndpoints {
  'GET /api/inbox': Call<Nothing, Overview>;
  'GET /api/inbox/form': Call<FormList, InboxForm>;
  /** Each question that somebody has answered, with the choices that were made. */
  'GET /api/inbox/answers': Call<{ kind: string }, { question: string; choices: string[] }[]>;
  /** Newest first, except that a waiting list is in its own order. */
  'POST /api/inbox/page': Call<Selection & { after?: Cursor | undefined }, EntryPage>;
  /** The newest few matches in each form that has any, or may have. */
  'POST /api/inbox/search': Call<{ search: string }, (EntryPage & FormList & { title: string })[]>;
  'POST /api/inbox/mark': Call<Ref & { answered?: boolean; paid?: boolean }, Entry>;

  /** Takes a place or joins the waiting list as a visitor would, even after closing. A retry keeps its `id`. */
  'POST /api/inbox/sign-up': Call<
    Ref & { values: Values; attendees?: Values[] | undefined; isFrench?: boolean | undefined },
    Entry
  >;
  'GET /api/inbox/booking': Call<Ref, OpenBooking>;
  /** Its whole new list of people. It is refused if the booking has changed since `revision`. */
  'POST /api/inbox/booking': Call<Ref & { attendees: Values[]; revision: number }, Nothing>;
  'POST /api/inbox/cancel': Call<Ref, Entry>;
  /** Everyone who is confirmed, by name. */
  'GET /api/inbox/door-list': Call<FormList, Entry[]>;

  'GET /api/inbox/report': Call<ReportQuery, DownloadReport>;

  /**
   * `billedFor` names the members whose billing contact it is, and `mailed` has the subjects of its mailings.
   * `accounts` are mailed to it, and outlast an erasure.
   */
  'POST /api/inbox/address': Call<
    Address,
    { entries: Entry[]; isSubscribed: boolean; billedFor: string[]; mailed: string[]; accounts: Account[] }
  >;
  'POST /api/inbox/address/unsubscribe': Call<Address, Nothing>;
  /** `isScrubbed` is false while another program's reading keeps the text on the disk. */
  'POST /api/inbox/address/erase': Call<Address, { count: number; isScrubbed: boolean }>;

  /** Refused mail first. */
  'GET /api/inbox/mail': Call<Nothing, { mail: UnsentMail[]; more: boolean }>;
  'POST /api/inbox/mail/resend': Call<{ id: string }, Nothing>;
}

/** Each answers with a CSV file, named in Content-Disposition. */
export interface InboxDownloads {
  'POST /api/inbox/csv': Selection;
  'POST /api/inbox/report/csv': ReportQuery;
  'POST /api/inbox/address/csv': Address;
}

/** Where an owner downloads a stored file. */
export function fileAddress({ id }: { id: string }): string {
  return `/api/inbox/file?id=${id}`;
}
