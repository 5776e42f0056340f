// Places and waiting lists. Every change reads and rewrites the form's counts, so two servers cannot both take a place.
import { randomBytes } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { canReplyTo } from '../../shared/forms/address.ts';
import type { Asked } from '../../shared/forms/questions.ts';
import { twinsOf } from './adding.ts';
import { invoice } from './booking-invoices.ts';
import { linesOf, placesTaken } from './bookings.ts';
import { asOwner, FORMS, idOf, KEYS, mailboxOf, SUBMISSIONS } from './collections.ts';
import { find, type Position, type Reader, type Work, type Writer } from './documents.ts';
import { keepFiles, releaseFiles } from './files.ts';
import { askedIn, emailOf, withParty } from './kinds.ts';
import { type Ledger, openLedger } from './ledger.ts';
import { isOn, isOver, listsOf, withLimits } from './lists.ts';
import { mailAbout, mailFor, OUTBOX } from './outbox.ts';
import type { Changed, Limits, Offer, PartyChange, Place, Places, Ref, SignUp, Submission } from './types.ts';

const DAY = 24 * 60 * 60 * 1000;
/** Anyone can type a stranger's address, so one mailbox gets no more than this, from all forms together. */
const CONFIRMATIONS_A_DAY = 5;

function freePlaces({ capacity = Infinity, confirmed }: Places): number {
  return Math.max(capacity - confirmed, 0);
}

export function holdsPlace({ place }: Submission): boolean {
  return place !== undefined && place.status !== 'cancelled';
}

function takePlace(places: Places, sent: Submission, status: 'confirmed' | 'waiting', isMailed: boolean): Place {
  const { list, event } = places;
  places[status] += placesTaken(sent);
  const token = randomBytes(16).toString('hex');
  return {
    status,
    ...(list && { list }),
    turn: ++places.turns,
    token,
    ...(!isMailed && { unmailed: true }),
    ...(event?.facts && { told: event.facts }),
  };
}

/** What one run of a transaction works with. It has one ledger, which numbers all its invoices. */
interface Run {
  read: Reader;
  write: Writer;
  ledger: Ledger;
  now: number;
}

function running<Result>(now: number, work: (run: Run) => Promise<Result>): Work<Result> {
  return (read, write) => work({ read, write, ledger: openLedger(read, write, now), now });
}

/** In turn, read a few at a time. */
async function* lineOf(read: Reader, kind: string, places: Places): AsyncGenerator<Submission> {
  const query = { key: KEYS.line(kind, places), limit: Math.min(freePlaces(places), places.waiting) + 1 };
  let after: Position | undefined;
  do {
    const { documents, next } = await read.query(SUBMISSIONS, { ...query, after });
    yield* documents;
    after = next;
  } while (after);
}

/**
 * Fills what is free, in turn, and stops at the first party that does not fit. Resolves to whether somebody is left
 * waiting for those places. `altered` are this transaction's own changes, which it cannot read back.
 */
async function settle(run: Run, kind: string, places: Places, altered: Submission[] = []): Promise<boolean> {
  const { read, write, ledger, now } = run;
  if (places.waiting === 0) return false;
  if (places.offSite || isOver(places, now) || freePlaces(places) === 0) return true;
  for await (const stored of lineOf(read, kind, places)) {
    const next = altered.find(({ id }) => id === stored.id) ?? stored;
    const size = placesTaken(next);
    // A party that a lowered capacity could never hold keeps its turn, but holds up nobody.
    if (next.place?.status !== 'waiting' || size > (places.capacity ?? Infinity)) continue;
    if (size > freePlaces(places)) return true;
    next.place = { ...next.place, status: 'confirmed' };
    write.put(SUBMISSIONS, next);
    write.put(OUTBOX, mailFor(next, 'promotion', now));
    await invoice(ledger, next);
    places.waiting -= size;
    places.confirmed += size;
  }
  return false;
}

function asCancelled(submission: Submission): Submission {
  return { ...submission, place: { ...(submission.place as Place), status: 'cancelled' } };
}

/** Takes `leaving` out of the counts, and gives their places away. */
async function release(run: Run, kind: string, leaving: Submission[]): Promise<void> {
  const form = leaving.some(holdsPlace) && (await run.read.get(FORMS, kind));
  if (!form) return;
  for (const places of listsOf(form)) {
    const ofList = leaving.filter((submission) => isOn(places, submission));
    for (const each of ofList) {
      if (each.place && each.place.status !== 'cancelled') places[each.place.status] -= placesTaken(each);
    }
    await settle(run, kind, places, ofList.map(asCancelled));
  }
  run.write.put(FORMS, form);
}

function mayConfirm(sent: Submission, ofMailbox: Submission[]): boolean {
  const mailed = ofMailbox.filter(({ place, receivedAt }) => !place?.unmailed && receivedAt > sent.receivedAt - DAY);
  return canReplyTo(emailOf(sent)) && mailed.length < CONFIRMATIONS_A_DAY;
}

/** A party is confirmed whole or waits whole. It cannot wait for more places than there are. */
function offerOf(places: Places, size: number, isQueued: boolean): { offer: Offer; room?: number } {
  const free = isQueued ? 0 : freePlaces(places);
  if (size <= free) return { offer: 'confirmed' };
  const room = places.waitingList ? places.capacity || Infinity : free;
  return size <= room ? { offer: 'waiting' } : { offer: 'full', ...(room > 0 && { room }) };
}

export function register(sent: Submission, limits: Limits): Work<SignUp> {
  const { kind, receivedAt } = sent;
  return running(receivedAt, async (run): Promise<SignUp> => {
    const { read, write, ledger } = run;
    // First, so that rivals queue here before they hold anything else.
    const known = await read.get(FORMS, kind);
    // Together, since those rivals wait out every trip to Firestore.
    const [retried, twins, ofMailbox] = await Promise.all([
      read.get(SUBMISSIONS, idOf(sent)),
      twinsOf(read, sent),
      emailOf(sent) ? find(read, SUBMISSIONS, KEYS.mailbox(sent)) : [],
    ]);
    const form = withLimits(known, kind, withParty(askedIn(sent), sent.booking?.party), limits, receivedAt);
    const { places } = form;
    const isRival = (other: Submission): boolean => other.kind === kind && isOn(places, other) && holdsPlace(other);
    const original = retried ?? twins.findLast(isRival);
    const earlier = original ?? ofMailbox.find((other) => isRival(other) && mailboxOf(other) === mailboxOf(sent));

    const { offer, ...room } = offerOf(places, placesTaken(sent), await settle(run, kind, places));
    if (earlier || offer === 'full') {
      if (!isDeepStrictEqual(form, known)) write.put(FORMS, form);
      if (!earlier) return { outcome: 'full', ...room };
      return { outcome: original ? 'repeat' : 'held', submission: earlier, offer, ...room };
    }

    const isMailed = mayConfirm(sent, ofMailbox);
    const submission = { ...sent, place: takePlace(places, sent, offer, isMailed) };
    write.put(FORMS, form);
    await keepFiles(asOwner(sent), Object.values(sent.files ?? {}))(read, write);
    write.put(SUBMISSIONS, submission);
    write.put(OUTBOX, mailFor(sent, 'submission', receivedAt));
    if (isMailed) write.put(OUTBOX, mailFor(sent, 'confirmation', receivedAt));
    if (offer === 'confirmed') await invoice(ledger, submission);
    return { outcome: 'new', submission, offer };
  });
}

export function cancel(ref: Ref, by: 'visitor' | 'staff', now: number): Work<Submission | undefined> {
  return running(now, async (run) => {
    const { read, write, ledger } = run;
    const submission = await read.get(SUBMISSIONS, idOf(ref));
    if (!submission?.place || !holdsPlace(submission)) return submission;
    if (submission.booking) await ledger.credit({ submission: ref });
    await release(run, ref.kind, [submission]);
    const cancelled = asCancelled(submission);
    write.put(SUBMISSIONS, cancelled);
    if (!submission.place.unmailed) write.put(OUTBOX, mailFor(ref, 'cancellation', now));
    if (by === 'visitor') write.put(OUTBOX, mailFor(ref, 'withdrawal', now));
    return cancelled;
  });
}

export function change(ref: Ref, { attendees, revision, by, onSale }: PartyChange, now: number): Work<Changed> {
  return running(now, async (run): Promise<Changed> => {
    const { read, write, ledger } = run;
    const form = await read.get(FORMS, ref.kind);
    const stored = await read.get(SUBMISSIONS, idOf(ref));
    const places = stored && listsOf(form).find((list) => isOn(list, stored));
    if (!form || !places || !stored.place || !stored.booking) return { outcome: 'gone' };
    const { place, booking } = stored;
    if (place.status === 'cancelled') return { outcome: 'cancelled', submission: stored };
    if (isDeepStrictEqual(attendees, booking.attendees)) return { outcome: 'same', submission: stored };
    if (revision !== booking.revision) return { outcome: 'stale', submission: stored };
    if (attendees.length === 0 || attendees.length > booking.party.most) throw new RangeError('An unchecked party');
    const growth = attendees.length - booking.attendees.length;
    if (growth > 0 && (places.waiting > 0 || growth > freePlaces(places))) {
      return { outcome: 'no-room', submission: stored };
    }

    const submission = { ...stored, booking: { ...booking, ...onSale, attendees, revision: revision + 1 } };
    write.put(SUBMISSIONS, submission);
    if (place.status === 'confirmed' && !isDeepStrictEqual(linesOf(booking), linesOf(submission.booking))) {
      await invoice(ledger, submission);
    }
    const notices = [
      ...(place.unmailed ? [] : ['change' as const]),
      ...(by === 'visitor' ? ['amendment' as const] : []),
    ];
    for (const mail of notices.map((notice) => mailFor(ref, notice, now))) {
      write.put(OUTBOX, { ...mail, id: `${mail.id}/${submission.booking.revision}` });
    }
    places[place.status] += growth;
    await settle(run, ref.kind, places, [submission]);
    write.put(FORMS, form);
    return { outcome: 'changed', submission };
  });
}

export function setLimits(kind: string, asked: Asked, limits: Limits, now: number): Work<void> {
  return running(now, async (run) => {
    const { read, write } = run;
    const known = await read.get(FORMS, kind);
    const form = withLimits(known, kind, asked, limits, now);
    for (const answer of await find(read, SUBMISSIONS, KEYS.unplaced(kind))) {
      write.put(SUBMISSIONS, { ...answer, place: takePlace(form.places, answer, 'confirmed', false) });
    }
    await settle(run, kind, form.places);
    if (!isDeepStrictEqual(form, known)) write.put(FORMS, form);
  });
}

/** Of one kind. They are read again, since a place may have changed since the caller saw it. Nothing is credited. */
export function remove(kind: string, refs: Ref[], now: number): Work<void> {
  return running(now, async (run) => {
    const { read, write } = run;
    const hasPlaces = (await read.get(FORMS, kind))?.places !== undefined;
    const stored = hasPlaces ? await Promise.all(refs.map((ref) => read.get(SUBMISSIONS, idOf(ref)))) : [];
    const leaving = stored.filter((submission) => submission !== undefined);
    await release(run, kind, leaving);
    for (const ref of refs) write.delete(SUBMISSIONS, idOf(ref));
    await Promise.all(refs.map((ref) => releaseFiles(asOwner(ref))(read, write)));
    for (const { id } of (await Promise.all(refs.map((ref) => mailAbout(read, ref)))).flat()) write.delete(OUTBOX, id);
  });
}
