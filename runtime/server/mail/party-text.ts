// A booking's people and total, as lines of a message.
import { formatCents } from '../../shared/billing/money.ts';
import { ticketLines } from '../../shared/forms/party.ts';
import { type Language, wordsIn } from '../../shared/text/language.ts';
import { mailWords } from '../../words/mail.ts';
import { partyWords, totalRows } from '../../words/party.ts';
import { attendeesOf, partySeen } from '../store/bookings.ts';
import type { Booking, Submission } from '../store/store.ts';

/** Anyone can type a stranger's address, so what could be a link, a number to call or a message is not sent on. */
function isPlainName(name: string): boolean {
  return /^[\p{L}\p{M} .,'’()-]{1,60}$/u.test(name) && !/\.\p{L}{2}/u.test(name);
}

export function totalLines({ party, seen, attendees }: Booking, language: Language): string[] {
  const { price } = wordsIn(language, mailWords);
  const rows = totalRows(ticketLines(language === 'en' ? party : (seen ?? party), attendees), language);
  return rows.map(({ label, cents }) => price(label, formatCents(cents, language)));
}

/** For the visitor: each person with their ticket. */
export function partyLines(submission: Submission, booking: Booking): string[] {
  const { person } = wordsIn(submission.lang ?? 'en', partyWords);
  return attendeesOf(submission, partySeen(booking)).map(({ name, ticket }, index) => {
    const who = isPlainName(name) ? name : person(index + 1);
    return `${index + 1}. ${ticket ? `${who} – ${ticket.label}` : who}`;
  });
}

/** For the office: every answer of each person. */
export function attendeeLines(submission: Submission): string[] {
  return attendeesOf(submission).flatMap(({ details }, index) => [
    '',
    ...(submission.booking?.party.isSender ? [] : [partyWords.en.person(index + 1)]),
    ...details.map(({ label, text }) => `${label}: ${text}`),
  ]);
}
