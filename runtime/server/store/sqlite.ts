import { statSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { batched } from './batch.ts';
import { inTransaction, openDatabase } from './sqlite-file.ts';
import { type Kind, type Mail, mailFor, type Store, type Submission } from './store.ts';

interface SubmissionRow {
  kind: Kind;
  id: string;
  received_at: number;
  record: string;
}

function toSubmission({ kind, id, received_at, record }: SubmissionRow): Submission {
  return { kind, id, receivedAt: received_at, record: JSON.parse(record) };
}

export async function openSqliteStore(file: string): Promise<Store> {
  const database = await openDatabase(file);
  const openedInode = statSync(file).ino;

  // Statements are prepared afresh: libsql leaves one that failed unfit to run again.
  function run(sql: string, ...values: (string | number | null)[]): number {
    return database.prepare(sql).run(values).changes;
  }

  function select<Row>(sql: string, ...values: (string | number)[]): Row[] {
    return database.prepare(sql).all(values) as Row[];
  }

  function get(kind: Kind, id: string): Submission | undefined {
    return select<SubmissionRow>('SELECT * FROM submissions WHERE kind = ? AND id = ?', kind, id).map(toSubmission)[0];
  }

  function queueMail({ kind, id, attempts, dueAt }: Mail): void {
    run('INSERT INTO outbox VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING', kind, id, attempts, dueAt);
  }

  function insert(submission: Submission): Submission {
    const { kind, id, receivedAt, record } = submission;
    const sql = 'INSERT INTO submissions VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING';
    const isNew = run(sql, kind, id, receivedAt, JSON.stringify(record)) === 1;
    queueMail(mailFor(submission));
    return (isNew ? undefined : get(kind, id)) ?? submission;
  }

  function addAll(submissions: Submission[]): Submission[] {
    // SQLite would go on writing to a deleted file, and all of that would vanish at the next restart.
    if (statSync(file, { throwIfNoEntry: false })?.ino !== openedInode) {
      throw new Error(`${file} was moved or deleted while in use. Restart the server.`);
    }
    return inTransaction(database, () => submissions.map(insert));
  }

  return {
    add: batched(addAll),
    get: async (kind, id) => get(kind, id),
    list: async (kind) =>
      select<SubmissionRow>('SELECT * FROM submissions WHERE kind = ? ORDER BY received_at, id', kind).map(
        toSubmission,
      ),
    async remove(submissions) {
      inTransaction(database, () => {
        for (const { kind, id } of submissions) {
          run('DELETE FROM submissions WHERE kind = ? AND id = ?', kind, id);
          run('DELETE FROM outbox WHERE kind = ? AND id = ?', kind, id);
        }
      });
      // The write-ahead log still holds the erased text.
      database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    },

    queueMail: async (mail) => queueMail(mail),
    // No browser writes here, and `add` commits a record and its mail together.
    queueMissingMail: async () => {},
    waitingMail: async (limit) =>
      select<Mail>(
        'SELECT kind, id, attempts, due_at AS dueAt FROM outbox WHERE due_at IS NOT NULL ORDER BY due_at LIMIT ?',
        limit,
      ),
    async updateMail(seen, { attempts, dueAt }) {
      const sql =
        'UPDATE outbox SET attempts = ?, due_at = ? WHERE kind = ? AND id = ? AND attempts = ? AND due_at = ?';
      return run(sql, attempts, dueAt, seen.kind, seen.id, seen.attempts, seen.dueAt) === 1;
    },

    address: async () => select<{ value: string }>("SELECT value FROM meta WHERE name = 'address'")[0]?.value,
    async setAddress(address) {
      const change = 'UPDATE SET value = excluded.value WHERE value != excluded.value';
      run(`INSERT INTO meta VALUES ('address', ?) ON CONFLICT DO ${change}`, address);
    },

    async close() {
      // Lets a batch that is still gathering commit first.
      await setImmediate();
      database.close();
    },
  };
}
