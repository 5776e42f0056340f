// What the rest of the program asks of the store, written once over `Documents`.
import { setTimeout } from 'node:timers/promises';
import type { Form } from '../../shared/forms/form.ts';
import type { Asked } from '../../shared/forms/questions.ts';
import { add, adoptDirectWrites, amend, subscriptionOf, withAddress } from './adding.ts';
import { FORMS, idOf, KEYS, SETTINGS, SUBMISSIONS } from './collections.ts';
import { type Documents, find } from './documents.ts';
import { sweepFiles } from './files.ts';
import { askedIn, FIXED_FORMS } from './kinds.ts';
import { listFor } from './lists.ts';
import { type Delivery, type Mail, OUTBOX, resendMail, updateMail } from './outbox.ts';
import { pagesOf, readPage } from './paging.ts';
import { cancel, change, register, remove, setLimits } from './places.ts';
import { noteRepeat, recall } from './repeats.ts';
import type {
  Changed,
  Filter,
  Limits,
  Offer,
  Page,
  PageQuery,
  PartyChange,
  Places,
  Recalled,
  Ref,
  SignUp,
  StoredForm,
  Submission,
} from './types.ts';

export type * from './types.ts';

/** An id is also a Firestore document's name and part of a link. It has no dot, which ends it in both. */
export const ID_PATTERN = /^[a-z\d][\w-]{0,63}$/i;

/** How long a visitor is kept waiting for the store. Firestore's client would go on trying for minutes. */
export const STORE_DEADLINE = 10_000;

/** Removal goes in short transactions, with a pause in which a server can store a visitor's form. */
const REMOVAL_BATCH = 250;
const REMOVAL_PAUSE = 15;

export class Store {
  /** For any other kind of stored thing. */
  readonly documents: Documents;
  readonly name: string;
  readonly scrub: Documents['scrub'];
  readonly close: Documents['close'];

  constructor(documents: Documents) {
    this.documents = documents;
    ({ name: this.name, scrub: this.scrub, close: this.close } = documents);
  }

  /**
   * Resolves once the submission and its mail are both durable. When its id is taken, or the same values came within
   * `repeatWindow` (ten minutes by default), nothing is added and it resolves to that earlier submission.
   */
  add(submission: Submission, repeatWindow?: number): Promise<Submission> {
    return this.documents.transact(add(submission, repeatWindow));
  }

  get(kind: string, id: string): Promise<Submission | undefined> {
    return this.documents.get(SUBMISSIONS, idOf({ kind, id }));
  }

  /** Oldest first, unless the query says otherwise. */
  page(kind: string, query: PageQuery): Promise<Page> {
    return readPage(this.documents, kind, query);
  }

  /** Every match at once. For a kind that may be large, use `pagesOf`. */
  async list(kind: string, filter?: Filter): Promise<Submission[]> {
    const all: Submission[] = [];
    for await (const submissions of pagesOf(this, kind, filter)) all.push(...submissions);
    return all;
  }

  count(kind: string): Promise<number> {
    return this.documents.count(SUBMISSIONS, KEYS.kind(kind));
  }

  async hasFrench(kind: string): Promise<boolean> {
    return (await this.documents.count(SUBMISSIONS, KEYS.inFrench(kind))) > 0;
  }

  /** Those that name this address in any of their e-mail fields, however it was typed there. Oldest first. */
  withAddress(kind: string, address: string): Promise<Submission[]> {
    return withAddress(this.documents, kind, address);
  }

  /** The latest subscription of the address as it was typed, unless that one was withdrawn. */
  subscriptionOf(address: string): Promise<Submission | undefined> {
    return subscriptionOf(this.documents, address);
  }

  /** The specified forms, then every other that has had a submission or been given limits. */
  async forms(): Promise<StoredForm[]> {
    return [...FIXED_FORMS, ...(await find(this.documents, FORMS, 'all'))];
  }

  /** Its present list or, given limits that the store may not have been told yet, the list that they are for. */
  async places(kind: string, limits?: Limits, now = Date.now()): Promise<Places | undefined> {
    const form = await this.documents.get(FORMS, kind);
    return limits ? listFor(form, limits, now) : form?.places;
  }

  /** A deleted event leaves no trace in content/, so only its list can say that the form is shut. */
  async withDeletedEvent(form: Form): Promise<Form> {
    const lastDay = form.standsAlone && (await this.places(form.name))?.lastDay;
    return lastDay ? { ...form, absentEvent: { why: 'deleted', lastDay } } : form;
  }

  mark(ref: Ref, { answered, paid }: { answered?: boolean; paid?: boolean }): Promise<Submission | undefined> {
    const marked = (stored: Submission): Submission => ({
      ...stored,
      ...(answered !== undefined && { answered }),
      ...(paid !== undefined && stored.place && { place: { ...stored.place, paid } }),
    });
    return this.documents.transact(amend(ref, marked));
  }

  /** Removes submissions with their mail and files, and gives their places to the next in line. Invoices stand. */
  async remove(refs: readonly Ref[], now: number): Promise<void> {
    for (const kind of new Set(refs.map((ref) => ref.kind))) {
      const ofKind = [...new Map(refs.filter((ref) => ref.kind === kind).map((ref) => [ref.id, ref])).values()];
      for (let start = 0; start < ofKind.length; start += REMOVAL_BATCH) {
        await this.documents.transact(remove(kind, ofKind.slice(start, start + REMOVAL_BATCH), now), kind);
        if (ofKind.length >= REMOVAL_BATCH) await setTimeout(REMOVAL_PAUSE);
      }
    }
    await sweepFiles(this.documents, now);
  }

  /** `add`, for a form with places. It also queues the visitor's confirmation. */
  async register(submission: Submission, limits: Limits): Promise<SignUp> {
    const { kind, receivedAt } = submission;
    // The form may have gained its capacity a moment ago, before any schedule told the store.
    const [unplaced] = await find(this.documents, SUBMISSIONS, KEYS.unplaced(kind), 1);
    if (unplaced) await this.setLimits(kind, askedIn(submission), limits, receivedAt);
    return this.documents.transact(register(submission, limits), kind);
  }

  /** Nothing, when its id is new. */
  recall(sent: Submission): Promise<Recalled | undefined> {
    return recall(this.documents, sent);
  }

  /** Notes on a place that its mailbox was used again. `remind` tells its holder, at most once a day. */
  noteRepeat(held: Ref, sent: Submission, offer: Offer, remind: boolean): Promise<void> {
    return this.documents.transact(noteRepeat(held, sent, offer, remind), held.kind);
  }

  /** Credits any invoice, gives the places to the next in line, and tells those concerned. Doing it again changes nothing. */
  cancel(ref: Ref, by: 'visitor' | 'staff', now: number): Promise<Submission | undefined> {
    return this.documents.transact(cancel(ref, by, now), ref.kind);
  }

  /** Swaps, drops or adds attendees, corrects the invoice, and gives any freed places to the next in line. */
  change(ref: Ref, wanted: PartyChange, now: number): Promise<Changed> {
    return this.documents.transact(change(ref, wanted, now), ref.kind);
  }

  /**
   * A raised capacity promotes those first in line. A lowered one takes nobody's place away, and nor does a new one:
   * each answer from before the form gave places gets one. Another event starts another list.
   */
  setLimits(kind: string, asked: Asked, limits: Limits, now: number): Promise<void> {
    return this.documents.transact(setLimits(kind, asked, limits, now), kind);
  }

  /** Does nothing when that mail exists already. */
  queueMail(mail: Mail): Promise<void> {
    return this.documents.transact(async (read, write) => {
      if (!(await read.get(OUTBOX, mail.id))) write.put(OUTBOX, mail);
    });
  }

  /** Takes in the records that browsers wrote directly, with no word to the server. */
  queueMissingMail(now: number): Promise<void> {
    return adoptDirectWrites(this.documents, now);
  }

  /** Unsent mail, the soonest due first. */
  waitingMail(limit: number): Promise<Mail[]> {
    return find(this.documents, OUTBOX, 'waiting', limit);
  }

  refusedMail(limit: number): Promise<Mail[]> {
    return find(this.documents, OUTBOX, 'refused', limit);
  }

  /** Only if it is waiting and has had no attempt since it was `seen`, so one server alone gets `true`. */
  updateMail(seen: Mail, delivery: Delivery): Promise<boolean> {
    return this.documents.transact(updateMail(seen, delivery));
  }

  /** Makes waiting or refused mail due now. False when it is sent or erased. */
  resendMail({ id }: Pick<Mail, 'id'>, now: number): Promise<boolean> {
    return this.documents.transact(resendMail(id, now));
  }

  /** The server's public address, kept so that an export can make unsubscribe links with no site at hand. */
  async address(): Promise<string | undefined> {
    return (await this.documents.get(SETTINGS, 'address'))?.value;
  }

  async setAddress(value: string): Promise<void> {
    if (value === (await this.address())) return;
    await this.documents.transact(async (_, write) => write.put(SETTINGS, { name: 'address', value }));
  }
}
