import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type Libsql from 'libsql';

/** A file's `user_version` counts the migrations applied to it. Add to the end; never edit one that was released. */
const MIGRATIONS = [
  `CREATE TABLE submissions (
     kind TEXT NOT NULL, id TEXT NOT NULL, received_at INTEGER NOT NULL, record TEXT NOT NULL, PRIMARY KEY (kind, id)
   );
   CREATE TABLE outbox (
     kind TEXT NOT NULL, id TEXT NOT NULL, attempts INTEGER NOT NULL, due_at INTEGER, PRIMARY KEY (kind, id)
   );
   CREATE INDEX outbox_waiting ON outbox (due_at) WHERE due_at IS NOT NULL;
   CREATE TABLE meta (name TEXT PRIMARY KEY, value TEXT NOT NULL);`,
];

export function databaseFile(dataDir: string): string {
  return path.join(dataDir, 'submissions.db');
}

export function inTransaction<Result>(database: Libsql.Database, work: () => Result): Result {
  database.exec('BEGIN IMMEDIATE');
  try {
    const result = work();
    database.exec('COMMIT');
    return result;
  } catch (error) {
    // On a full disk SQLite has rolled back already, and a second rollback would hide the cause.
    if (database.inTransaction) database.exec('ROLLBACK');
    throw error;
  }
}

function migrate(database: Libsql.Database): void {
  const { user_version: applied } = database.prepare('PRAGMA user_version').get() as { user_version: number };
  if (applied > MIGRATIONS.length) {
    throw new Error(`a newer version of eacc-site wrote it (format ${applied}), so update this one`);
  }
  for (const [index, migration] of MIGRATIONS.entries()) {
    if (index >= applied) database.exec(`${migration} PRAGMA user_version = ${index + 1};`);
  }
}

/** Creates the file if need be, readable by its owner alone, and brings it to the current format. */
export async function openDatabase(file: string): Promise<Libsql.Database> {
  const { default: Database } = await import('libsql');
  mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  createPrivateFile(file);
  const database = new Database(file);
  try {
    // FULL puts each commit on the disk before it returns. `secure_delete` overwrites what is erased.
    database.exec(
      'PRAGMA busy_timeout = 2000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;',
    );
    inTransaction(database, () => migrate(database));
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

function createPrivateFile(file: string): void {
  // Closing any handle on a database drops the process's locks on it, so one that exists is never opened here.
  if (!existsSync(file)) writeFileSync(file, '', { flag: 'a', mode: 0o600 });
}

/** A whole, consistent copy, safe to take while a server is writing. */
export async function backUpDatabase(file: string, copy: string): Promise<void> {
  const database = await openDatabase(file);
  try {
    createPrivateFile(copy);
    database.prepare('VACUUM INTO ?').run([copy]);
  } finally {
    database.close();
  }
}
