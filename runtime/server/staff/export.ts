import { stringify } from 'csv-stringify/sync';
import type { Account } from '../../shared/billing/accounts.ts';
import { answerText, type Question } from '../../shared/forms/questions.ts';
import { accountsOfForm, bookingAccountId } from '../store/accounts.ts';
import { type Attendee, attendeesOf, totalOf } from '../store/bookings.ts';
import { emailOf, SUBSCRIBED } from '../store/kinds.ts';
import { isOn, listsOf } from '../store/lists.ts';
import { pagesOf } from '../store/paging.ts';
import type { Filter, Store, StoredForm, Submission } from '../store/store.ts';
import { STATUS_LABELS, staffTime, TIME_LABEL } from './details.ts';
import { unsubscribeLink } from './links.ts';
import { paymentStateOf } from './payment-state.ts';
import { currentSubscribers } from './subscribers.ts';
import { wordingOf } from './wording.ts';

/** One person of a submission. Only a group booking has several. */
interface Row {
  questions: Question[];
  attendeeQuestions: Question[];
  attendee: Attendee;
  /** From 0. */
  index: number;
  account: Account | undefined;
}

type Column = [heading: string, cell: (submission: Submission, row: Row) => string];

function dollars(cents: number | undefined): string {
  return cents === undefined ? '' : (cents / 100).toFixed(2);
}

function answerTo(name: string, questions: Question[], answers: Submission['record']): string {
  const asked = questions.find((each) => each.name === name);
  return asked ? answerText(asked, answers) : '';
}

const PLACE_COLUMNS: Column[] = [
  ['Status', ({ place }) => (place ? STATUS_LABELS[place.status] : '')],
  ['Paid', (signUp, { account }) => (paymentStateOf(signUp, account).isPaid ? 'Yes' : 'No')],
];

/** A booking's sums are on its first row alone, so that a column adds up. */
const TICKET_COLUMNS: Column[] = [
  ['Price before tax', (_, { attendee }) => dollars(attendee.ticket?.cents)],
  ['Booking total', (signUp, { index }) => (index === 0 ? dollars(totalOf(signUp)) : '')],
  ['Owed', (signUp, { index, account }) => (index === 0 ? dollars(paymentStateOf(signUp, account).owed) : '')],
  ['Invoice', (_, { account }) => account?.invoice ?? ''],
];

function attendeeColumns(questions: Question[]): Column[] {
  const answers = questions.map(
    ({ name, label }): Column => [
      `Attendee: ${label}`,
      (_, { attendee, attendeeQuestions }) => answerTo(name, attendeeQuestions, attendee.answers),
    ],
  );
  return [
    ['Attendee', ({ booking }, { index }) => `${index + 1} of ${booking?.attendees.length ?? 1}`],
    ...answers,
    ...(questions.some(({ type }) => type === 'ticket') ? TICKET_COLUMNS : []),
  ];
}

/** What the office works from: every record, except that a subscriber counts once and only while subscribed. */
export async function* currentRecords(store: Store, kind: string, filter?: Filter): AsyncGenerator<Submission[]> {
  const subscribers = kind === SUBSCRIBED ? await currentSubscribers(store) : undefined;
  for await (const page of pagesOf(store, kind, filter)) {
    yield subscribers
      ? page.filter((subscription) => subscribers.get(emailOf(subscription)) === subscription.id)
      : page;
  }
}

async function columnsOf(store: Store, kind: string, form: StoredForm | undefined): Promise<Column[]> {
  const columns: Column[] = [[TIME_LABEL, ({ receivedAt }) => staffTime(receivedAt)]];
  // A store of version 2 has a question once for each wording, the latest first.
  for (const { name, label } of (form?.questions ?? []).filter(
    (one, at, all) => all.findIndex(({ name }) => name === one.name) === at,
  )) {
    columns.push([label, ({ record }, { questions }) => answerTo(name, questions, record)]);
  }
  if (form?.places) columns.push(...PLACE_COLUMNS);
  if (form?.attendeeQuestions?.length) columns.push(...attendeeColumns(form.attendeeQuestions));
  if (form?.earlier?.length)
    columns.push(['Event', (signUp) => listsOf(form).find((list) => isOn(list, signUp))?.event?.title ?? '']);
  if (kind === SUBSCRIBED) {
    const address = (await store.address()) ?? '/';
    columns.push(['Unsubscribe link', (subscription) => unsubscribeLink(address, subscription)]);
  }
  // Last, and only where it tells senders apart, so that a program that reads the file keeps working.
  if (await store.hasFrench(kind)) columns.push(['Language', ({ lang }) => (lang === 'fr' ? 'French' : 'English')]);
  return columns;
}

/** A plain negative number is no formula, and must stay a number. */
function guarded(value: string): { value: string; escape_formulas: boolean } {
  return { value, escape_formulas: !/^-\d*\.?\d+$/.test(value) };
}

/** Excel needs the byte-order mark to read accents, and would run a cell that starts with = + - or @. */
export function csvText(rows: string[][], { isStart = true, quoted = true } = {}): string {
  return stringify(rows, {
    bom: isStart,
    cast: { string: guarded },
    quoted,
    quoted_match: /\n/,
    record_delimiter: 'windows',
  });
}

/** The file in pieces, so that a large one is never in memory whole. */
export async function* exportCsv(store: Store, kind: string, filter?: Filter): AsyncGenerator<string> {
  const { form, questionsOf, attendeeQuestionsOf } = await wordingOf(store, kind);
  const billed = form?.attendeeQuestions ? await accountsOfForm(store.documents, kind) : [];
  const accounts = new Map(billed.map((account) => [account.id, account]));
  const columns = await columnsOf(store, kind, form);
  yield csvText([columns.map(([heading]) => heading)]);
  for await (const page of currentRecords(store, kind, filter)) {
    const rows = page.flatMap((submission) => {
      const [questions, attendeeQuestions] = [questionsOf(submission), attendeeQuestionsOf(submission)];
      const account = accounts.get(bookingAccountId(submission));
      return attendeesOf(submission).map((attendee, index) => {
        const row = { questions, attendeeQuestions, attendee, index, account };
        return columns.map(([, cell]) => cell(submission, row));
      });
    });
    yield csvText(rows, { isStart: false });
  }
}
