import { statSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import type Libsql from 'libsql';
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

  const statements = new Map<string, Libsql.Statement>();

  function prepared(sql: string): Libsql.Statement {
    const statement = statements.get(sql) ?? database.prepare(sql);
    statements.set(sql, statement);
    return statement;
  }

  /** Always inside a transaction: a statement that met a lock by itself would stay open, and block later commits. */
  function run(sql: string, ...values: (string | number | null)[]): number {
    const change = (): number => prepared(sql).run(values).changes;
    return database.inTransaction ? change() : inTransaction(database, change);
  }

  function select<Row>(sql: string, ...values: (string | number)[]): Row[] {
    return prepared(sql).all(values) as Row[];
  }

  function emptyLog(): void {
    database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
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
      emptyLog();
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
        'UPDATE outbox SET attempts = ?, due_at = ? WHERE kind = ? AND id = ? AND attempts = ? AND due_at NOT NULL';
      return run(sql, attempts, dueAt, seen.kind, seen.id, seen.attempts) === 1;
    },

    address: async () => select<{ value: string }>("SELECT value FROM meta WHERE name = 'address'")[0]?.value,
    async setAddress(address) {
      const change = 'UPDATE SET value = excluded.value WHERE value != excluded.value';
      run(`INSERT INTO meta VALUES ('address', ?) ON CONFLICT DO ${change}`, address);
    },

    async close() {
      // Lets a batch that is still gathering commit first.
      await setImmediate();
      // libsql does not do this on closing, and a copy of the main file alone would lack the latest records.
      emptyLog();
      database.close();
    },
  };
}
