// How a record of any kind is read: through the types of its questions, never through their names.
import { isDeepStrictEqual } from 'node:util';
import type { Party } from '../../shared/forms/party.ts';
import { type Asked, answerOfType, type Question, questionOf } from '../../shared/forms/questions.ts';
import { SPECIFIED_RECORDS } from './specified-records.ts';
import type { StoredForm, Submission } from './types.ts';

export { SUBSCRIBED } from './specified-records.ts';

/** A withdrawal of consent is a record too. It has the id of the subscription that it ends. */
export const UNSUBSCRIBED = 'unsubscribes';

export const FIXED_FORMS: readonly StoredForm[] = SPECIFIED_RECORDS.map(({ collection, ...form }) => form);

const WITHDRAWAL: Asked = {
  title: 'Remove from the newsletter',
  questions: [{ name: 'from_email', label: 'Email', type: 'email' }],
};

export function askedIn({ kind, asked }: Submission): Asked {
  if (kind === UNSUBSCRIBED) return WITHDRAWAL;
  return asked ?? FIXED_FORMS.find((form) => form.kind === kind) ?? { title: kind, questions: [] };
}

/** The sender's name or address, as it was typed. */
export function sender(submission: Submission, type: 'name' | 'email'): string {
  return answerOfType(askedIn(submission), submission.record, type);
}

/** An address in the form that tells whether two submissions are one person's. */
export function sameAddress(typed: string): string {
  return typed.trim().toLowerCase();
}

export function emailOf(submission: Submission): string {
  return sameAddress(sender(submission, 'email'));
}

/** The sender's address, and any other that the form asked for, such as a guest's. */
export function addressesIn(submission: Submission): string[] {
  const fields = askedIn(submission).questions.filter(({ type }) => type === 'email');
  return fields.map(({ name }) => sameAddress(submission.record[name] ?? '')).filter(Boolean);
}

type Questioned = Pick<StoredForm, 'title' | 'questions' | 'attendeeQuestions'>;

/** Each once, in its first wording, with every choice. */
function merged(all: Question[]): Question[] {
  return [...new Set(all.map(({ name }) => name))].map((name) => {
    const wordings = all.filter((question) => question.name === name);
    const offered = wordings.flatMap(({ choices = [] }) => choices);
    const choices = offered.filter((choice, at) => offered.findIndex(({ value }) => value === choice.value) === at);
    return { ...(wordings[0] as Question), ...(choices.length > 0 && { choices }) };
  });
}

/**
 * The form with every question and choice that it has had, once each. The same object when nothing is new. The site's
 * `present` wording leads, but what was `sent` only fills gaps, since it may be in French.
 */
export function remembering(
  form: StoredForm | undefined,
  kind: string,
  asked: Questioned,
  as: 'present' | 'sent' = 'sent',
): StoredForm {
  const [first, second] = as === 'present' ? [asked, form] : [form ?? asked, asked];
  const { title } = first;
  const questions = merged([...first.questions, ...(second?.questions ?? [])]);
  const ofAttendees = merged([...(first.attendeeQuestions ?? []), ...(second?.attendeeQuestions ?? [])]);
  const next = { ...form, kind, title, questions, ...(ofAttendees.length > 0 && { attendeeQuestions: ofAttendees }) };
  return form && isDeepStrictEqual(next, form) ? form : next;
}

/** A form's questions, with those that it asks of each attendee. */
export function withParty(asked: Asked, party: Party | undefined): Questioned {
  return party ? { ...asked, attendeeQuestions: party.fields.map(questionOf) } : asked;
}
