// The door list's rows: one for each person, by name.
import { formatCents } from '../../../../../runtime/shared/billing/money.ts';
import type { Answer, Entry } from '../../../api/inbox.ts';
import { otherAnswers, senderOf } from './words.ts';

/** The list lies on a table where anyone can read it, so it has no way to reach a person. */
const PRIVATE = ['email', 'phone'];

const byName = new Intl.Collator('en-CA').compare;

export interface DoorRow {
  key: string;
  name: string;
  /** Unset unless the form takes groups. */
  bookedBy: string | undefined;
  answers: Answer[];
  /** For the column of what is owed. */
  owed: string;
  isOwing: boolean;
}

function rowsOf(entry: Entry): DoorRow[] {
  const { id, attendees, isGroup, owed, place } = entry;
  const sender = senderOf(entry);
  const people = (attendees ?? [{ name: sender, answers: [] }]).map(({ name, answers }, index) => ({
    name: name || (isGroup ? `${sender}, person ${index + 1}` : sender),
    answers,
  }));
  // A booking's debt stands on one row, so that it is neither added up nor collected twice.
  const payer = people.find(({ name }) => name === sender) ?? people[0];
  const isOwing = owed === undefined ? !place?.paid : owed > 0;
  const debt = owed === undefined ? 'Not paid' : formatCents(owed);
  return people.map((person, index) => ({
    key: `${id} ${index}`,
    name: person.name,
    bookedBy: isGroup ? sender : undefined,
    answers: [...person.answers, ...otherAnswers(entry)].filter(({ type, text }) => text && !PRIVATE.includes(type)),
    owed: !isOwing ? 'Nothing' : person === payer ? debt : `See ${payer?.name}`,
    isOwing: isOwing && person === payer,
  }));
}

export function doorRows(confirmed: Entry[]): DoorRow[] {
  return confirmed.flatMap(rowsOf).sort((a, b) => byName(a.name, b.name));
}
