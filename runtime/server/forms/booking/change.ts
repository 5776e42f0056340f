// From a post on a booking's page to a change in the store.
import { isDeepStrictEqual } from 'node:util';
import type { Values } from '../../../shared/forms/form.ts';
import { type Ticket, ticketOf } from '../../../shared/forms/party.ts';
import { wordsIn } from '../../../shared/text/language.ts';
import { bookingLinkWords } from '../../../words/booking-link.ts';
import { attendeesOf } from '../../store/bookings.ts';
import { checkedAttendees, stepIn } from '../attendees.ts';
import { isOutdated } from '../checks.ts';
import type { FormParts } from '../parts.ts';
import { Refused, worded } from '../refusal.ts';
import type { Posted } from '../request.ts';
import type { Shown } from './BookingPage.tsx';
import type { Standing } from './standing.ts';

/** Each change mails the office and may issue an invoice, and a link has no rate limit. */
const MOST_CHANGES = 50;

/** Why these attendees cannot be had, where the store would not know. */
function objection(
  { booked, party, form, most, manifest }: Standing,
  attendees: Values[],
  posted: Posted['fields'],
): string | undefined {
  const words = wordsIn(manifest.language, bookingLinkWords);
  const { booking } = booked;
  const isIn = (tickets: readonly Ticket[], { value }: Ticket): boolean => tickets.some((each) => each.value === value);
  const held = (ticket: Ticket, by: Values[]): number => by.filter((each) => ticketOf(party, each) === ticket).length;
  const gained = party.tickets.filter((ticket) => held(ticket, attendees) > held(ticket, booking.attendees));
  const withdrawn = gained.find((ticket) => !isIn(form?.party?.tickets ?? party.tickets, ticket));
  if (booking.revision >= MOST_CHANGES) return words.tooMany;
  if (attendees.length > most) return words.noRoom;
  if (withdrawn) return words.withdrawn(withdrawn.label);
  const isNewToIt = gained.some((ticket) => !isIn(booking.party.tickets, ticket));
  return isNewToIt && form && isOutdated(form, posted) ? words.repriced : undefined;
}

export async function changeBooking(
  { store, now }: FormParts,
  standing: Standing,
  draft: Posted['fields'],
): Promise<Shown> {
  const { booked, party, onSale, manifest } = standing;
  const words = wordsIn(manifest.language, bookingLinkWords);
  if (!standing.mayChange) return { notice: { tone: 'error', text: words.notChanged } };
  const step = stepIn(draft);
  if (step !== undefined) return { draft, step };

  let attendees: Values[];
  try {
    attendees = checkedAttendees(party, draft, manifest.language);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    const refusal = worded(error.refusal, manifest.language);
    return { draft, refusal, notice: { tone: 'error', text: `${words.notChanged} ${refusal.message}` } };
  }
  const revision = Number(draft.revision);
  // The store says so of a stale page, and that comes first.
  const reason = revision === booked.booking.revision && objection(standing, attendees, draft);
  if (reason) return { draft, notice: { tone: 'error', text: reason } };

  const { outcome, submission } = await store.change(booked, { attendees, revision, by: 'visitor', onSale }, now());
  if (outcome === 'changed' || outcome === 'same') return { notice: { tone: 'success', text: words.saved } };
  if (outcome === 'no-room') return { draft, notice: { tone: 'error', text: words.noRoom } };
  if (outcome !== 'stale') return { notice: { tone: 'error', text: words.notChanged } };
  const lost = attendeesOf({ ...booked, booking: { ...booked.booking, attendees } }, party)
    .filter(({ answers }) => !submission.booking?.attendees.some((each) => isDeepStrictEqual(each, answers)))
    .map(({ details }) => details.flatMap(({ text }) => text || []).join(', '));
  return { notice: { tone: 'error', text: words.stale, lost } };
}
