// What a booking holds about somebody who is in it and did not make it. The rest of it is other people's.
import { addressesNamed } from '../../shared/forms/address.ts';
import type { Values } from '../../shared/forms/form.ts';
import { amend } from './adding.ts';
import { attendeeAddresses } from './bookings.ts';
import type { Documents } from './documents.ts';
import { addressesIn } from './kinds.ts';
import type { Booking, Submission } from './types.ts';

function isNamed(typed: string[], address: string): boolean {
  return typed.flatMap(addressesNamed).includes(address);
}

/** The address is in lower case, as `soughtAddress` gives it. */
function attendsOnly(submission: Submission, address: string): submission is Submission & { booking: Booking } {
  return submission.booking !== undefined && !isNamed(addressesIn(submission), address);
}

/** A submission that was found by this address, less what is not theirs to be shown. */
export function ownPartOf(submission: Submission, address: string): Submission {
  if (!attendsOnly(submission, address)) return submission;
  const { booking } = submission;
  const attendees = booking.attendees.filter((each) => isNamed(attendeeAddresses(booking.party, each), address));
  return {
    ...submission,
    asked: { title: booking.title, questions: [] },
    record: {},
    booking: { ...booking, attendees },
  };
}

/** Blanks their answers but for the ticket, so that the place and the invoice stand. Resolves to how many held any. */
export async function eraseAttendee(documents: Documents, held: Submission[], address: string): Promise<number> {
  function erased(stored: Submission): Submission {
    if (!stored.booking) return stored;
    const { party, attendees, revision } = stored.booking;
    const blank = (each: Values): Values =>
      Object.fromEntries(party.fields.map(({ name, type }) => [name, type === 'ticket' ? (each[name] ?? '') : '']));
    const left = attendees.map((each) => (isNamed(attendeeAddresses(party, each), address) ? blank(each) : each));
    return { ...stored, booking: { ...stored.booking, attendees: left, revision: revision + 1 } };
  }
  const bookings = held.filter((submission) => attendsOnly(submission, address));
  for (const booking of bookings) await documents.transact(amend(booking, erased), booking.kind);
  return bookings.length;
}
