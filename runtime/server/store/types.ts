import type { EventFacts } from '../../shared/forms/event-facts.ts';
import type { Values } from '../../shared/forms/form.ts';
import type { Party } from '../../shared/forms/party.ts';
import type { Asked, Question } from '../../shared/forms/questions.ts';
import type { ListingChange } from '../../shared/members/firms.ts';
import type { Language } from '../../shared/text/language.ts';
import type { StoredFile } from './files.ts';

/** Names a submission. */
export interface Ref {
  /** A form's name, or `unsubscribes`. */
  kind: string;
  id: string;
}

export type PlaceStatus = 'confirmed' | 'waiting' | 'cancelled';

export interface Place {
  status: PlaceStatus;
  /** Which of its form's lists it is on. Unset for the first. */
  list?: number;
  /** Counts up with each sign-up. Servers' clocks differ, so this and not the time orders the waiting list. */
  turn: number;
  /** The secret of the link that cancels it. */
  token: string;
  paid?: boolean;
  /** No confirmation was queued: the address is unusable or has had its day's share, or the form then gave no places. */
  unmailed?: boolean;
  /** Later sign-ups from its mailbox: each one's id, the key of its values, and what it was told. */
  repeats?: { id: string; values: string; status: 'confirmed' | 'waiting' }[];
  /** When its holder was last told of one. */
  remindedAt?: number;
  /** Its event, as its holder was last told of it. Unset, that is the first that its list knew. */
  told?: EventFacts;
}

/** Who is coming, on a form that has a party. Read it with bookings.ts. */
export interface Booking {
  /** Its event's or its form's, in its sender's language. Its invoices bear it. */
  title: string;
  /** The questions, prices and taxes that it was shown, whatever the form has since become. */
  party: Party;
  /** `party` in the words that its sender saw, when those were not English. */
  seen?: Party;
  /** As they stand now. Each takes a place. */
  attendees: Values[];
  /** A hash of the attendees as first sent, by which a retry is known after they have changed. */
  sent: string;
  /** Counts its changes, so that one made from an older page is refused. */
  revision: number;
  /** For its invoices. */
  paymentLink?: string | undefined;
}

/** A booking's whole new list of attendees. */
export interface PartyChange {
  /** Checked against the booking's party, with `onSale`. */
  attendees: Values[];
  /** The revision that was on the screen. */
  revision: number;
  by: 'visitor' | 'staff';
  /** The booking with the tickets that its form has gained since, from `withTicketsOnSale`. */
  onSale?: Pick<Booking, 'party' | 'seen'> | undefined;
}

/**
 * `same`: it has those attendees already, as after a retry. `stale`: somebody else changed it first. `no-room`: it
 * would grow past the free places, or ahead of somebody who waits. The submission is as it now stands.
 */
export type Changed =
  | { outcome: 'changed' | 'same' | 'stale' | 'no-room' | 'cancelled'; submission: Submission }
  | { outcome: 'gone'; submission?: never };

export type ProposalState = 'waiting' | 'more-asked' | 'declined' | 'accepted' | 'published';

export interface Proposal {
  state: ProposalState;
  /** The path of a collection, such as `members`. */
  becomes: string;
  /** The key of the record that it would change. Unset when it would make a new one. */
  changes?: string;
  /** What the firm saw of that record, and what it wants. */
  listing?: ListingChange;
  /** Oldest first, each with the owner's words to the sender. */
  decisions?: { state: Exclude<ProposalState, 'waiting'>; message: string; at: number }[];
  /** What it was published as. The address is the English page's, with no base path. */
  record?: { key: string; address?: string | undefined };
}

export interface Submission extends Ref {
  /** Like every time here, in milliseconds since 1970. */
  receivedAt: number;
  /** Never changed once stored. */
  record: Values;
  /** By question. The record has their names. */
  files?: Record<string, StoredFile> | undefined;
  /** The questions, for a form that staff can change. Read them with `askedIn`. */
  asked?: Asked | undefined;
  /** English when unset. */
  lang?: Language | undefined;
  /** `asked` in the words that its sender saw, when those were not English. */
  seen?: Asked | undefined;
  place?: Place;
  booking?: Booking;
  proposal?: Proposal;
  answered?: boolean;
}

export interface Limits {
  /** No limit when unset. */
  capacity?: number | undefined;
  waitingList: boolean;
  /** An event that has never been on the site has no title here. */
  event?: { key: string; title?: string | undefined; facts?: EventFacts | undefined } | undefined;
  /** The event's last day, after which nobody is promoted. */
  lastDay?: string | undefined;
  /** The site does not have the form, or its event, or the one on the other, or it is cancelled. Nobody is promoted. */
  offSite?: boolean;
}

/** One list: a form's places at one event, or at none. */
export interface Places extends Limits {
  /** As in its places. */
  list?: number;
  /** These count people, and not bookings. */
  confirmed: number;
  waiting: number;
  /** The last turn given out. */
  turns: number;
  /** Each time and place that its event has had, oldest first. */
  knownAs?: EventFacts[] | undefined;
}

/** A form as the store remembers it, even once it is deleted: its last title, and every question that it ever asked. */
export interface StoredForm extends Asked {
  kind: string;
  /** Likewise of each attendee, once it has taken bookings. */
  attendeeQuestions?: Question[];
  places?: Places;
  /** Its lists at the events that it has been moved from. */
  earlier?: Places[];
}

/** What somebody new to the form would get. */
export type Offer = 'confirmed' | 'waiting' | 'full';

/** A `repeat` has the same id, or the same values, as the submission returned. `held` returns the mailbox's place. */
export type SignUp =
  | { outcome: 'new' | 'repeat' | 'held'; submission: Submission; offer: Offer; room?: number }
  /** `room` is set when a smaller party would be taken: the most that it may have. */
  | { outcome: 'full'; room?: number };

/** What became of an id that was sent before. */
export type Recalled = PlaceStatus | 'other-values';

export type Cursor = Pick<Submission, 'receivedAt' | 'id'>;

export interface Filter {
  /** From this time, and before that one. */
  since?: number | undefined;
  before?: number | undefined;
  /** Each word must be somewhere in the answers, whatever its case and accents. */
  search?: string | undefined;
  answer?: { name: string; value: string } | undefined;
  answered?: boolean | undefined;
  status?: PlaceStatus | undefined;
  /** The number of one of the form's lists, where the first is 0. */
  list?: number | undefined;
  where?: (submission: Submission) => boolean;
  newestFirst?: boolean;
}

export interface PageQuery extends Filter {
  limit: number;
  after?: Cursor | undefined;
}

export interface Page {
  submissions: Submission[];
  /** Where to go on from. A filtered page may be short, even empty, and still have one. */
  next?: Cursor | undefined;
}
