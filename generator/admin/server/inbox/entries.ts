import { paymentStateOf } from '../../../../runtime/server/staff/payment-state.ts';
import type { Wording } from '../../../../runtime/server/staff/wording.ts';
import { accountOfBooking } from '../../../../runtime/server/store/accounts.ts';
import { attendeesOf } from '../../../../runtime/server/store/bookings.ts';
import { askedIn, SUBSCRIBED, sender } from '../../../../runtime/server/store/kinds.ts';
import { pagesOf } from '../../../../runtime/server/store/paging.ts';
import type { Page, Store, Submission } from '../../../../runtime/server/store/store.ts';
import type { Account } from '../../../../runtime/shared/billing/accounts.ts';
import type { Values } from '../../../../runtime/shared/forms/form.ts';
import { ATTENDEES } from '../../../../runtime/shared/forms/party.ts';
import { answerText, type Question } from '../../../../runtime/shared/forms/questions.ts';
import type { OutputOf } from '../../api/endpoints.ts';
import type { Answer, Entry, EntryPage } from '../../api/inbox.ts';
import { TICKET_QUESTION } from '../../api/inbox.ts';
import { Refused } from '../refused.ts';

export const ERASED = 'This submission has been erased.';

/** Their questions' names are set apart from the form's own, which may be the same. */
function attendeesIn(submission: Submission, questions: readonly Question[]): Entry['attendees'] {
  const nameQuestion = questions.find(({ type }) => type === 'name');
  return attendeesOf(submission).map(({ name, answers }) => ({
    name,
    answers: questions
      .filter((question) => question !== nameQuestion && answers[question.name])
      .map((question) => ({
        name: `${ATTENDEES}.${question.name}`,
        label: question.label,
        type: question.type,
        text: answerText(question, answers),
      })),
  }));
}

export function entryOf(submission: Submission, wording?: Wording, account?: Account): Entry {
  const { kind, id, receivedAt, record, place, booking, answered = false } = submission;
  const { isPaid, owed } = paymentStateOf(submission, account);
  const { title, questions } = askedIn(submission);
  const answersTo = (asked: Question[]): Answer[] =>
    asked.map(({ choices, ...question }) => ({
      ...question,
      text: answerText({ ...question, choices }, record),
      file: submission.files?.[question.name],
    }));
  return {
    kind,
    id,
    form: title,
    receivedAt,
    name: sender(submission, 'name'),
    email: sender(submission, 'email'),
    answers: answersTo(submission.seen?.questions ?? questions),
    reworded: answersTo(wording?.questionsOf(submission) ?? questions),
    isFrench: submission.lang === 'fr' || undefined,
    answered,
    proposal: submission.proposal?.state,
    place: place && { status: place.status, turn: place.turn, paid: isPaid, isMailed: !place.unmailed },
    attendees: booking && attendeesIn(submission, wording?.attendeeQuestionsOf(submission) ?? booking.party.fields),
    isGroup: booking && !booking.party.isSender,
    owed,
    account: account?.id,
  };
}

/** For the result of a change, which finds nothing when a colleague has just erased the submission. */
export function changedEntry(submission: Submission | undefined): Entry {
  if (!submission) throw new Refused(404, ERASED);
  return entryOf(submission);
}

export function entriesOf(store: Store, submissions: Submission[], wording?: Wording): Promise<Entry[]> {
  return Promise.all(
    submissions.map(async (submission) => {
      const account = submission.booking && (await accountOfBooking(store.documents, submission));
      const entry = entryOf(submission, wording, account);
      if (entry.kind !== SUBSCRIBED) return entry;
      return { ...entry, isSubscribed: (await store.subscriptionOf(entry.email)) !== undefined };
    }),
  );
}

export async function entryPage(store: Store, { submissions, next }: Page, wording: Wording): Promise<EntryPage> {
  return { entries: await entriesOf(store, submissions, wording), next };
}

export async function answersGiven(store: Store, kind: string): Promise<OutputOf<'GET /api/inbox/answers'>> {
  const given = new Map<string, Set<string>>();
  function note(questions: readonly Question[], answers: Values, prefix = ''): void {
    for (const { name, type } of questions) {
      const answer = answers[name];
      const key = type === 'ticket' ? TICKET_QUESTION : prefix + name;
      const chosen = ['choice', 'choices', 'ticket'].includes(type) ? answer?.split('\n') : [];
      if (answer) given.set(key, new Set([...(given.get(key) ?? []), ...(chosen ?? [])]));
    }
  }
  for await (const page of pagesOf(store, kind)) {
    for (const submission of page) {
      const { record, booking } = submission;
      note(askedIn(submission).questions, record);
      for (const answers of booking?.attendees ?? []) note(booking?.party.fields ?? [], answers, `${ATTENDEES}.`);
    }
  }
  return [...given].map(([question, choices]) => ({ question, choices: [...choices] }));
}
