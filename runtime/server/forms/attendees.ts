// From what was posted about each person to a booking. Each check throws a `Refused`.
import type { Form, Values } from '../../shared/forms/form.ts';
import { ATTENDEES, answerName, attendeesIn, type Party, PEOPLE, STEP, type Step } from '../../shared/forms/party.ts';
import type { Language } from '../../shared/text/language.ts';
import { partyFields } from '../../words/party.ts';
import { newBooking } from '../store/bookings.ts';
import type { Submission } from '../store/store.ts';
import { checkedAnswers } from './checks.ts';
import { Refused } from './refusal.ts';
import type { Posted } from './request.ts';

export interface Versions {
  /** In English, as the store and the office know it. */
  published: Form;
  /** As its sender saw it. */
  shown: Form;
}

/** Each person's answers under the names that a plain post gives them. */
export function flatAnswers(attendees: readonly Record<string, unknown>[]): Posted['fields'] {
  const answers = attendees.flatMap((attendee, index) =>
    Object.entries(attendee).map(([name, value]) => [answerName(index, name), value]),
  );
  return { ...Object.fromEntries(answers), [PEOPLE]: attendees.length };
}

/** How many people a plain post speaks of. */
export function peopleIn(posted: Posted['fields']): number {
  const indexes = Object.keys(posted).map((name) => (name.startsWith(`${ATTENDEES}.`) ? name.split('.')[1] : ''));
  const counts = [Number(posted[PEOPLE]), ...indexes.map((index) => Number.parseInt(index ?? '', 10) + 1)];
  return counts.filter(Number.isInteger).reduce((most, count) => Math.max(most, count), 0);
}

/** The button that a plain post was sent with, unless that was the form's own. */
export function stepIn(posted: Posted['fields']): Step | undefined {
  const step = posted[STEP];
  if (step === undefined || step === 'add') return step;
  return /^\d+$/.test(String(step)) ? Number(step) : 'total';
}

/** A plain post with its step taken, and with a number of people that can be shown. */
export function afterStep(posted: Posted['fields'], most: number, step?: Step): Posted['fields'] {
  const count = Math.max(Math.min(peopleIn(posted), most), 1);
  const entries = Object.entries(posted);
  const people = Array.from({ length: step === 'add' ? Math.min(count + 1, most) : count }, (_, index) => {
    const prefix = answerName(index, '');
    return Object.fromEntries(
      entries.flatMap(([name, value]) => (name.startsWith(prefix) ? [[name.slice(prefix.length), value]] : [])),
    );
  });
  return {
    ...Object.fromEntries(entries.filter(([name]) => !name.startsWith(`${ATTENDEES}.`))),
    ...flatAnswers(people.filter((_, index) => index !== step || count === 1)),
  };
}

function isAnswers(posted: unknown): posted is Record<string, unknown> {
  return typeof posted === 'object' && posted !== null && !Array.isArray(posted);
}

/** From JSON's `attendees`, or from a plain post's `attendees.0.player`. */
export function checkedAttendees(party: Party, posted: Posted['fields'], language: Language = 'en'): Values[] {
  const listed = posted[ATTENDEES] ?? undefined;
  if (listed !== undefined && !(Array.isArray(listed) && listed.every(isAnswers))) {
    throw new Refused(400, { code: 'notAttendees', field: ATTENDEES });
  }
  const flat = listed ? flatAnswers(listed) : posted;
  const count = peopleIn(flat);
  if (count === 0) throw new Refused(400, { code: 'noAttendees', field: ATTENDEES });
  if (count > party.most) throw new Refused(400, { code: 'manyAttendees', about: party.most, field: ATTENDEES });
  return attendeesIn(party, checkedAnswers({ fields: partyFields(party, count, language) }, flat), count);
}

/** The submission with its booking, on a form that has a party. Its record must have been checked. */
export function withBooking(sent: Submission, { published, shown }: Versions, posted: Posted['fields']): Submission {
  if (!published.party || !shown.party) return sent;
  // A record never changes and a ticket may, so a lone sender's ticket moves to the booking.
  const moved = shown.party.isSender ? shown.party.fields.map(({ name }) => name) : [];
  const answers = Object.entries(sent.record);
  const attendees = shown.party.isSender
    ? [Object.fromEntries(answers.filter(([name]) => moved.includes(name)))]
    : checkedAttendees(shown.party, posted, sent.lang);
  return {
    ...sent,
    record: Object.fromEntries(answers.filter(([name]) => !moved.includes(name))),
    booking: newBooking({
      title: shown.event?.title ?? shown.title,
      party: published.party,
      ...(sent.lang && { seen: shown.party }),
      attendees,
      paymentLink: shown.registration?.paymentLink,
    }),
  };
}
