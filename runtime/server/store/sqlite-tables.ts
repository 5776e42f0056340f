// Submissions, forms and mail as rows.
import type { Reader, Writer } from './engine.ts';
import { keysOf, searchTerms, wordsOf } from './keys.ts';
import { cursorAt } from './paging.ts';
import type { Connection, SqlValue } from './sqlite-connection.ts';
import type { Cursor, Mail, Page, PageQuery, Ref, StoredForm, Submission } from './store.ts';

/** How many entries one step of a search looks through before other work gets a turn. */
const STEP = 4000;

export const RECORD = `json_object('kind', kind, 'id', id, 'receivedAt', submissions.received_at, 'record', json(record))`;
// CROSS JOIN keeps SQLite from choosing another order, which would read a whole kind.
const SUBMISSIONS = `SELECT json_patch(${RECORD}, state) AS row FROM entries CROSS JOIN submissions USING (kind, id)`;
const OUTBOX = `json_object('kind', kind, 'id', id, 'attempts', attempts, 'dueAt', due_at)`;
const MAIL = `SELECT json_patch(${OUTBOX}, coalesce(state, '{}')) AS row FROM`;
const ONE = 'WHERE kind = ? AND id = ?';

export type Change = [sql: string, ...values: SqlValue[]];

export function readerOn({ rows }: Connection): Reader {
  return {
    get: async ({ kind, id }) => (await rows<Submission>(`${SUBMISSIONS} ${ONE}`, kind, id))[0],
    find: (key) => rows(`${SUBMISSIONS} WHERE number IN (SELECT entry FROM lookups WHERE key = ?)`, key),
    firstInLine: (kind, count) =>
      rows(`${SUBMISSIONS} WHERE kind = ? AND waiting_turn IS NOT NULL ORDER BY waiting_turn LIMIT ?`, kind, count),
    form: async (kind) => (await rows<StoredForm>('SELECT form AS row FROM forms WHERE kind = ?', kind))[0],
    mail: async ({ kind, id }) =>
      (await rows<Mail>(`${MAIL} outbox LEFT JOIN outbox_failures USING (kind, id) ${ONE}`, kind, id))[0],
  };
}

export function waitingMail({ rows }: Connection, limit: number): Promise<Mail[]> {
  const waiting = 'WHERE due_at IS NOT NULL ORDER BY due_at LIMIT ?';
  return rows(`${MAIL} outbox LEFT JOIN outbox_failures USING (kind, id) ${waiting}`, limit);
}

export function refusedMail({ rows }: Connection, limit: number): Promise<Mail[]> {
  return rows(`${MAIL} outbox_failures CROSS JOIN outbox USING (kind, id) WHERE state ->> 'refused' LIMIT ?`, limit);
}

/** A writer that adds its statements to `changes`. */
export function writerInto(changes: Change[]): Writer {
  function removeLookups({ kind, id }: Ref): void {
    changes.push([`DELETE FROM lookups WHERE entry = (SELECT number FROM entries ${ONE})`, kind, id]);
  }

  function putEntry(submission: Submission): void {
    const { kind, id, receivedAt, record, ...state } = submission;
    const turn = state.place?.status === 'waiting' ? state.place.turn : null;
    const entry = `INSERT INTO entries VALUES (NULL, ?, ?, ?, ?, ?, ?)
      ON CONFLICT DO UPDATE SET waiting_turn = excluded.waiting_turn, state = excluded.state`;
    const lookups = `INSERT OR IGNORE INTO lookups
      SELECT value, (SELECT number FROM entries ${ONE}) FROM json_each(?)`;
    changes.push(
      [entry, kind, id, receivedAt, turn, JSON.stringify(state), wordsOf(submission)],
      [lookups, kind, id, JSON.stringify(keysOf(submission))],
    );
  }

  return {
    update(submission) {
      removeLookups(submission);
      putEntry(submission);
    },
    create(submission) {
      const { kind, id, receivedAt, record } = submission;
      changes.push(['INSERT INTO submissions VALUES (?, ?, ?, ?)', kind, id, receivedAt, JSON.stringify(record)]);
      putEntry(submission);
    },
    remove({ kind, id }) {
      removeLookups({ kind, id });
      for (const table of ['entries', 'submissions']) changes.push([`DELETE FROM ${table} ${ONE}`, kind, id]);
    },
    putForm(form) {
      changes.push(['REPLACE INTO forms VALUES (?, ?)', form.kind, JSON.stringify(form)]);
    },
    putMail({ kind, id, attempts, dueAt, ...failure }) {
      changes.push(['REPLACE INTO outbox VALUES (?, ?, ?, ?)', kind, id, attempts, dueAt]);
      if (attempts === 0) return;
      const state = JSON.stringify(failure);
      if (state === '{}') changes.push([`DELETE FROM outbox_failures ${ONE}`, kind, id]);
      else changes.push(['REPLACE INTO outbox_failures VALUES (?, ?, ?)', kind, id, state]);
    },
    removeMail({ kind, id }) {
      for (const table of ['outbox', 'outbox_failures']) changes.push([`DELETE FROM ${table} ${ONE}`, kind, id]);
    },
  };
}

function conditionsOf({ search, answer, answered, status }: PageQuery): Change[] {
  const conditions = searchTerms(search).map((term): Change => ['instr(words, ?)', term]);
  if (answer) conditions.push(['record ->> ? = ?', `$."${answer.name}"`, answer.value]);
  if (answered !== undefined) conditions.push([`coalesce(state ->> 'answered', 0) = ?`, Number(answered)]);
  if (status) conditions.push([`state ->> '$.place.status' = ?`, status]);
  return conditions;
}

export async function step({ rows }: Connection, kind: string, query: PageQuery): Promise<Page> {
  const { since = 0, before = Number.MAX_SAFE_INTEGER, newestFirst, after, limit } = query;
  // No id is empty, so these two lie just before every record of their time.
  const period = [since, before].map((receivedAt) => ({ receivedAt, id: '' })) as [Cursor, Cursor];
  const [start, end] = newestFirst ? [after ?? period[1], period[0]] : [after ?? period[0], period[1]];
  const [beyond, upTo, direction] = newestFirst ? ['<', '>=', 'DESC'] : ['>', '<=', 'ASC'];
  const place = '(entries.received_at, entries.id)';
  const range = `WHERE entries.kind = ? AND ${place} ${beyond} (?, ?) AND ${place} ${upTo} (?, ?)`;
  const order = `ORDER BY entries.received_at ${direction}, entries.id ${direction}`;
  const between = (last: Cursor): SqlValue[] => [kind, start.receivedAt, start.id, last.receivedAt, last.id];

  const conditions = conditionsOf(query);
  const cursor = `SELECT json_object('receivedAt', received_at, 'id', id) AS row FROM entries`;
  const [edge] =
    conditions.length > 0
      ? await rows<Cursor>(`${cursor} ${range} ${order} LIMIT 1 OFFSET ${STEP}`, ...between(end))
      : [];
  const submissions = await rows<Submission>(
    `${SUBMISSIONS} ${[range, ...conditions.map(([sql]) => sql)].join(' AND ')} ${order} LIMIT ?`,
    ...between(edge ?? end),
    ...conditions.flatMap(([, ...values]) => values),
    limit,
  );
  const last = submissions[limit - 1];
  return { submissions, next: last ? cursorAt(last) : edge };
}
