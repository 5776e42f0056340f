// Places and waiting lists. Every change reads and rewrites the form's counts, so two servers cannot both take a place.
import { randomBytes } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { canReplyTo } from '../../shared/forms/address.ts';
import type { Asked } from '../../shared/forms/questions.ts';
import { twinsOf } from './adding.ts';
import { asOwner, FORMS, idOf, KEYS, mailboxOf, SUBMISSIONS } from './collections.ts';
import { find, type Reader, type Work, type Writer } from './documents.ts';
import { keepFiles, releaseFiles } from './files.ts';
import { askedIn, emailOf } from './kinds.ts';
import { isOn, isOver, listsOf, withLimits } from './lists.ts';
import { mailAbout, mailFor, OUTBOX } from './outbox.ts';
import type { Limits, Offer, Place, Places, Ref, SignUp, Submission } from './types.ts';

const DAY = 24 * 60 * 60 * 1000;
/** Anyone can type a stranger's address, so one mailbox gets no more than this, from all forms together. */
const CONFIRMATIONS_A_DAY = 5;

function freePlaces({ capacity = Infinity, confirmed }: Places): number {
  return Math.max(capacity - confirmed, 0);
}

export function holdsPlace({ place }: Submission): boolean {
  return place !== undefined && place.status !== 'cancelled';
}

function takePlace(places: Places, status: 'confirmed' | 'waiting', isMailed: boolean): Place {
  const { list, event } = places;
  places[status]++;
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

/** Takes `leaving` out of the counts and fills what is free, in turn. */
function settle(kind: string, places: Places, now: number, leaving: Submission[] = []): Work<void> {
  return async (read, write) => {
    for (const { place } of leaving) if (place && place.status !== 'cancelled') places[place.status]--;
    const count = places.offSite || isOver(places, now) ? 0 : Math.min(freePlaces(places), places.waiting);
    const line = count > 0 ? await find(read, SUBMISSIONS, KEYS.line(kind, places), count + leaving.length) : [];
    for (const next of line.filter(({ id }) => !leaving.some((gone) => gone.id === id)).slice(0, count)) {
      write.put(SUBMISSIONS, { ...next, place: { ...(next.place as Place), status: 'confirmed' } });
      write.put(OUTBOX, mailFor(next, 'promotion', now));
      places.waiting--;
      places.confirmed++;
    }
  };
}

async function release(read: Reader, write: Writer, kind: string, leaving: Submission[], now: number): Promise<void> {
  const form = leaving.some(holdsPlace) && (await read.get(FORMS, kind));
  if (!form) return;
  for (const places of listsOf(form)) {
    const ofList = leaving.filter((submission) => isOn(places, submission));
    await settle(kind, places, now, ofList)(read, write);
  }
  write.put(FORMS, form);
}

function mayConfirm(sent: Submission, ofMailbox: Submission[]): boolean {
  const mailed = ofMailbox.filter(({ place, receivedAt }) => !place?.unmailed && receivedAt > sent.receivedAt - DAY);
  return canReplyTo(emailOf(sent)) && mailed.length < CONFIRMATIONS_A_DAY;
}

function offerOf(places: Places): Offer {
  if (freePlaces(places) > 0 && places.waiting === 0) return 'confirmed';
  return places.waitingList ? 'waiting' : 'full';
}

export function register(sent: Submission, limits: Limits): Work<SignUp> {
  const { kind, receivedAt } = sent;
  return async (read, write) => {
    // First, so that rivals queue here before they hold anything else.
    const known = await read.get(FORMS, kind);
    // Together, since those rivals wait out every trip to Firestore.
    const [retried, twins, ofMailbox] = await Promise.all([
      read.get(SUBMISSIONS, idOf(sent)),
      twinsOf(read, sent),
      emailOf(sent) ? find(read, SUBMISSIONS, KEYS.mailbox(sent)) : [],
    ]);
    const form = withLimits(known, kind, askedIn(sent), limits, receivedAt);
    const { places } = form;
    const isRival = (other: Submission): boolean => other.kind === kind && isOn(places, other) && holdsPlace(other);
    const original = retried ?? twins.findLast(isRival);
    const earlier = original ?? ofMailbox.find((other) => isRival(other) && mailboxOf(other) === mailboxOf(sent));

    await settle(kind, places, receivedAt)(read, write);
    const offer = offerOf(places);
    if (earlier || offer === 'full') {
      if (!isDeepStrictEqual(form, known)) write.put(FORMS, form);
      return earlier ? { outcome: original ? 'repeat' : 'held', submission: earlier, offer } : { outcome: 'full' };
    }

    const isMailed = mayConfirm(sent, ofMailbox);
    const submission = { ...sent, place: takePlace(places, offer, isMailed) };
    write.put(FORMS, form);
    await keepFiles(asOwner(sent), Object.values(sent.files ?? {}))(read, write);
    write.put(SUBMISSIONS, submission);
    write.put(OUTBOX, mailFor(sent, 'submission', receivedAt));
    if (isMailed) write.put(OUTBOX, mailFor(sent, 'confirmation', receivedAt));
    return { outcome: 'new', submission, offer };
  };
}

export function cancel(ref: Ref, by: 'visitor' | 'staff', now: number): Work<Submission | undefined> {
  return async (read, write) => {
    const submission = await read.get(SUBMISSIONS, idOf(ref));
    if (!submission?.place || !holdsPlace(submission)) return submission;
    await release(read, write, ref.kind, [submission], now);
    const cancelled: Submission = { ...submission, place: { ...submission.place, status: 'cancelled' } };
    write.put(SUBMISSIONS, cancelled);
    if (!submission.place.unmailed) write.put(OUTBOX, mailFor(ref, 'cancellation', now));
    if (by === 'visitor') write.put(OUTBOX, mailFor(ref, 'withdrawal', now));
    return cancelled;
  };
}

export function setLimits(kind: string, asked: Asked, limits: Limits, now: number): Work<void> {
  return async (read, write) => {
    const known = await read.get(FORMS, kind);
    const form = withLimits(known, kind, asked, limits, now);
    for (const answer of await find(read, SUBMISSIONS, KEYS.unplaced(kind))) {
      write.put(SUBMISSIONS, { ...answer, place: takePlace(form.places, 'confirmed', false) });
    }
    await settle(kind, form.places, now)(read, write);
    if (!isDeepStrictEqual(form, known)) write.put(FORMS, form);
  };
}

/** Of one kind. They are read again, since a place may have changed since the caller saw it. */
export function remove(kind: string, refs: Ref[], now: number): Work<void> {
  return async (read, write) => {
    const hasPlaces = (await read.get(FORMS, kind))?.places !== undefined;
    const stored = hasPlaces ? await Promise.all(refs.map((ref) => read.get(SUBMISSIONS, idOf(ref)))) : [];
    const leaving = stored.filter((submission) => submission !== undefined);
    await release(read, write, kind, leaving, now);
    for (const ref of refs) write.delete(SUBMISSIONS, idOf(ref));
    await Promise.all(refs.map((ref) => releaseFiles(asOwner(ref))(read, write)));
    for (const { id } of (await Promise.all(refs.map((ref) => mailAbout(read, ref)))).flat()) write.delete(OUTBOX, id);
  };
}
