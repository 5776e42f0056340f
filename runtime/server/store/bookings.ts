// How a booking is read: its attendees, its places and its total.
import { createHash } from 'node:crypto';
import { type Line, totalsOf } from '../../shared/billing/money.ts';
import type { Values } from '../../shared/forms/form.ts';
import { type Party, type Ticket, ticketLines, ticketOf, withTickets } from '../../shared/forms/party.ts';
import { answerOfType, answerText } from '../../shared/forms/questions.ts';
import type { Booking, Submission } from './types.ts';

export interface Attendee {
  /** Empty when the form asked for none. */
  name: string;
  ticket: Ticket | undefined;
  /** By question, as stored. */
  answers: Values;
  /** Each answer in words, under its question's label. */
  details: { name: string; label: string; text: string }[];
}

export function newBooking(made: Omit<Booking, 'sent' | 'revision'>): Booking {
  const sent = createHash('sha256').update(JSON.stringify(made.attendees)).digest('base64url').slice(0, 22);
  return { ...made, sent, revision: 0 };
}

/** A booking keeps its prices, and can also take a ticket that its form has gained since, at today's price. */
export function withTicketsOnSale(kept: Party, present: Party | undefined): Party {
  const added = (present?.tickets ?? []).filter(({ value }) => !kept.tickets.some((own) => own.value === value));
  return kept.tickets.length > 0 ? withTickets(kept, [...kept.tickets, ...added]) : kept;
}

export function placesTaken({ booking }: Pick<Submission, 'booking'>): number {
  return booking?.attendees.length ?? 1;
}

/** In its sender's language. */
export function partySeen({ party, seen }: Booking): Party {
  return seen ?? party;
}

/** One for each place. Whoever sent a form that has no `attendees` is its only one. In English, unless told. */
export function attendeesOf({ booking, asked, record }: Submission, party = booking?.party): Attendee[] {
  const sender = asked ? answerOfType(asked, record, 'name') : '';
  if (!booking || !party) return [{ name: sender, ticket: undefined, answers: {}, details: [] }];
  const nameField = party.fields.find(({ type }) => type === 'name');
  return booking.attendees.map((answers) => ({
    name: party.isSender ? sender : (answers[nameField?.name ?? ''] ?? ''),
    ticket: ticketOf(party, answers),
    answers,
    details: party.fields.map((field) => ({ name: field.name, label: field.label, text: answerText(field, answers) })),
  }));
}

/** As typed, where the form asked each person for one. */
export function attendeeAddresses({ fields }: Party, attendee: Values): string[] {
  return fields.flatMap(({ name, type }) => (type === 'email' && attendee[name]) || []);
}

/** Its tickets with their quantities, in its sender's language. */
export function linesOf(booking: Booking): Line[] {
  return ticketLines(partySeen(booking), booking.attendees);
}

/** In cents, with tax, whatever its status. Nothing, when its form sold no tickets. */
export function totalOf({ booking }: Pick<Submission, 'booking'>): number | undefined {
  return booking?.party.tickets.length ? totalsOf(linesOf(booking)).total : undefined;
}
