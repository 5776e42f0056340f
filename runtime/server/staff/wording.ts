// Records in today's words. A question, a choice and a download each have a key that outlives their wording.
import type { Choice } from '../../shared/forms/field-types.ts';
import type { Form } from '../../shared/forms/form.ts';
import { askedBy, type Question } from '../../shared/forms/questions.ts';
import { FORMS } from '../store/collections.ts';
import type { Collection } from '../store/documents.ts';
import { invoicedMembers } from '../store/dues.ts';
import { askedIn, remembering, withParty } from '../store/kinds.ts';
import { listsOf } from '../store/lists.ts';
import { allMemberFiles } from '../store/member-files.ts';
import type { Store, StoredForm, Submission } from '../store/store.ts';

export interface Download {
  key: string;
  label: string;
}

/** The specification has a request hold its download's label, so the store notes whose label that was, and since when. */
const DOWNLOADS: Collection<{ kind: string; question: string; labels: (Download & { since: number })[] }> = {
  name: 'downloads',
  idOf: ({ kind }) => kind,
};

/** Tells the store how the site words each form now. It writes only what has changed. */
export async function rememberWording(store: Store, forms: readonly Form[], now: number): Promise<void> {
  const stored = await store.forms();
  for (const form of forms) {
    const { name: kind, fields, downloads } = form;
    const known = form.editable && stored.find((each) => each.kind === kind);
    const asked = withParty(askedBy(form), form.party);
    if (known && remembering(known, kind, asked, 'present') !== known) {
      await store.documents.transact(async (read, write) => {
        write.put(FORMS, remembering(await read.get(FORMS, kind), kind, asked, 'present'));
      }, kind);
    }
    if (!downloads) continue;
    const { labels = [] } = (await store.documents.get(DOWNLOADS, kind)) ?? {};
    const changed = downloads.keys.filter(({ key, label }) => {
      const last = labels.findLast((each) => each.key === key || each.label === label);
      return last?.key !== key || last.label !== label;
    });
    if (changed.length === 0) continue;
    const question = fields.find(({ name }) => name === downloads.field)?.storedAs ?? downloads.field;
    const all = [...labels, ...changed.map((download) => ({ ...download, since: now }))];
    await store.documents.transact(async (_, write) => write.put(DOWNLOADS, { kind, question, labels: all }));
  }
}

export interface Wording {
  form: StoredForm | undefined;
  /** Every download that the form has released, under its last label. */
  downloads: Download[];
  /** The question that says which download was wanted. */
  downloadQuestion: string | undefined;
  /** A label that was never seen on the site is its own key. */
  downloadOf(submission: Submission): Download;
  /** What its sender was asked. */
  questionsOf(submission: Submission): Question[];
  /** What was asked of each of its attendees. */
  attendeeQuestionsOf(submission: Submission): Question[];
}

/** A choice that is no longer offered keeps the words that its sender saw. */
function reworded(asked: Question, remembered: Question[] = [], first: Choice[] = []): Question {
  const { label, choices = [] } = remembered.find(({ name }) => name === asked.name) ?? asked;
  return { ...asked, label, choices: [...first, ...choices, ...(asked.choices ?? [])] };
}

export async function wordingOf(store: Store, kind: string): Promise<Wording> {
  const [forms, noted] = await Promise.all([store.forms(), store.documents.get(DOWNLOADS, kind)]);
  const form = forms.find((each) => each.kind === kind);
  const { question = '', labels = [] } = noted ?? {};
  const byKey = new Map(labels.map(({ key, label }) => [key, { key, label }]));

  function downloadOf({ record, receivedAt }: Submission): Download {
    const label = record[question] ?? '';
    const named = labels.filter((each) => each.label === label);
    const then = named.findLast(({ since }) => since <= receivedAt) ?? named[0];
    return (then && byKey.get(then.key)) ?? { key: label, label };
  }

  function questionsOf(submission: Submission): Question[] {
    return askedIn(submission).questions.map((asked) => {
      const download =
        asked.name === question ? [{ ...downloadOf(submission), value: submission.record[question] ?? '' }] : [];
      return reworded(asked, form?.questions, download);
    });
  }

  function attendeeQuestionsOf({ booking }: Submission): Question[] {
    return booking?.party.fields.map((asked) => reworded(asked, form?.attendeeQuestions)) ?? [];
  }

  return {
    form,
    downloads: [...byKey.values()],
    downloadQuestion: noted?.question,
    downloadOf,
    questionsOf,
    attendeeQuestionsOf,
  };
}

/** The keys that stored data refers to, which no new record may be given. */
export async function storedKeys(store: Store, of: 'form' | 'event' | 'download' | 'member'): Promise<string[]> {
  if (of === 'member') {
    const [files, invoiced] = await Promise.all([allMemberFiles(store.documents), invoicedMembers(store.documents)]);
    return [...files.map(({ key }) => key), ...invoiced];
  }
  const forms = await store.forms();
  if (of === 'form') return forms.map(({ kind }) => kind);
  if (of === 'event') return forms.flatMap((form) => listsOf(form).flatMap(({ event }) => event?.key ?? []));
  const noted = await Promise.all(forms.map(({ kind }) => store.documents.get(DOWNLOADS, kind)));
  return noted.flatMap((each) => each?.labels.map(({ key }) => key) ?? []);
}
