import { setImmediate } from 'node:timers/promises';
import type { Engine } from './engine.ts';
import type { Cursor, Filter, Page, PageQuery, Store, Submission } from './store.ts';

const SCAN_PAGE = 500;

export function byTime(a: Cursor, b: Cursor): number {
  return a.receivedAt - b.receivedAt || (a.id < b.id ? -1 : 1);
}

export function cursorAt({ receivedAt, id }: Cursor): Cursor {
  return { receivedAt, id };
}

/** One more than the limit is sought, to tell whether there is a next page. */
export async function readPage(engine: Engine, kind: string, { limit, after, ...filter }: PageQuery): Promise<Page> {
  const submissions: Submission[] = [];
  let next = after;
  for (let steps = 0; steps < engine.mostSteps; steps++) {
    // Visitors' requests get their turn between steps.
    await setImmediate();
    const step = await engine.step(kind, { ...filter, after: next, limit: limit + 1 - submissions.length });
    submissions.push(...step.submissions);
    next = step.next;
    if (!next || submissions.length > limit) break;
  }
  const last = submissions.length > limit ? submissions[limit - 1] : undefined;
  return { submissions: submissions.slice(0, limit), next: last ? cursorAt(last) : next };
}

/** Every match, a few hundred at a time. */
export async function* pagesOf(
  store: Pick<Store, 'page'>,
  kind: string,
  filter: Filter = {},
): AsyncGenerator<Submission[]> {
  let after: Cursor | undefined;
  do {
    const { submissions, next } = await store.page(kind, { ...filter, after, limit: SCAN_PAGE });
    if (submissions.length > 0) yield submissions;
    after = next;
  } while (after);
}
