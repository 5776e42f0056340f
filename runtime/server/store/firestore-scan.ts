// Reading Firestore in order of time, which needs no entry, and so sees what browsers and earlier versions wrote.
import type { Firestore } from 'firebase-admin/firestore';
import type { Engine } from './engine.ts';
import {
  entryAt,
  FIXED_KINDS,
  OPEN_KINDS,
  recordsOf,
  timeField,
  timeValue,
  toSubmission,
} from './firestore-documents.ts';
import { keysOf, searchTerms, wordsOf } from './keys.ts';
import { cursorAt, pagesOf } from './paging.ts';
import type { Filter, Page, PageQuery, Submission } from './store.ts';

/** Firestore cannot search text, so a filtered step reads this many records and sifts them here. */
const STEP = 500;
/** firestore.rules lets a browser's clock be an hour out, so each search for new records goes back further. */
const SEARCH_OVERLAP = 2 * 60 * 60 * 1000;
/** The first search mails no further back, so that a project's older records are not all mailed at once. */
const FIRST_SEARCH = 7 * 24 * 60 * 60 * 1000;

export const META = 'Meta/v1';

function matchesRecord(submission: Submission, { search, answer }: Filter): boolean {
  if (answer && submission.record[answer.name] !== answer.value) return false;
  return !search || searchTerms(search).every((term) => wordsOf(submission).includes(term));
}

function matchesState({ answered = false, place }: Submission, filter: Filter): boolean {
  return (filter.answered ?? answered) === answered && (!filter.status || filter.status === place?.status);
}

export async function step(database: Firestore, kind: string, query: PageQuery): Promise<Page> {
  const { since = 0, before, after, newestFirst, search, answer, answered, status } = query;
  const size = search || answer || status || answered !== undefined ? STEP : query.limit;
  const [time, direction] = [timeField(kind), newestFirst ? 'desc' : 'asc'] as const;
  let range = recordsOf(database, kind).where(time, '>=', timeValue(kind, Math.max(since, 0)));
  if (before !== undefined) range = range.where(time, '<', timeValue(kind, Math.max(before, 0)));
  range = range.orderBy(time, direction).orderBy('__name__', direction).limit(size);
  const { docs } = await (after ? range.startAfter(timeValue(kind, after.receivedAt), after.id) : range).get();

  const entries =
    docs.length > 0 ? await database.getAll(...docs.map(({ id }) => entryAt(database, { kind, id }))) : [];
  const read = docs.map((record, index) => toSubmission(kind, record, entries[index]));
  const last = read[size - 1];
  return {
    submissions: read.filter((submission) => matchesRecord(submission, query) && matchesState(submission, query)),
    next: last && cursorAt(last),
  };
}

export function indexing(database: Firestore): Pick<Engine, 'unindexed' | 'catchUp'> {
  const meta = database.doc(META);
  const steps = { page: (kind: string, query: PageQuery) => step(database, kind, query) };

  /** Everything before this time has an entry. */
  async function indexedUpTo(kind: string): Promise<number> {
    return ((await meta.get()).get(`indexedAt.${kind}`) ?? 0) - SEARCH_OVERLAP;
  }

  return {
    async unindexed(kind) {
      const all: Submission[] = [];
      if (!FIXED_KINDS.has(kind)) return all;
      for await (const page of pagesOf(steps, kind, { since: await indexedUpTo(kind) })) all.push(...page);
      return all;
    },

    async catchUp(now, adopt) {
      const mailSince = ((await meta.get()).get('searchedAt') ?? now - FIRST_SEARCH) - SEARCH_OVERLAP;
      for (const kind of OPEN_KINDS.keys()) {
        for await (const page of pagesOf(steps, kind, { since: mailSince }))
          for (const record of page) await adopt(record);
      }
      await meta.set({ searchedAt: now }, { merge: true });

      for (const kind of FIXED_KINDS.keys()) {
        const reached = (time: number): object => ({ indexedAt: { [kind]: Math.min(time, now) } });
        for await (const page of pagesOf(steps, kind, { since: await indexedUpTo(kind) })) {
          const entries = await database.getAll(...page.map((submission) => entryAt(database, submission)));
          const batch = database.batch();
          for (const submission of page.filter((_, index) => !entries[index]?.exists)) {
            const entry = { kind, id: submission.id, keys: keysOf(submission) };
            batch.set(entryAt(database, submission), entry, { merge: true });
          }
          // Noted with each page, so that a first run over years of records carries on after a time-out.
          await batch.set(meta, reached(page.at(-1)?.receivedAt ?? 0), { merge: true }).commit();
        }
        await meta.set(reached(now), { merge: true });
      }
    },
  };
}
