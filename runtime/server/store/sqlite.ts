import path from 'node:path';
import { assembleStore } from './assemble.ts';
import { batched } from './batch.ts';
import type { Work } from './engine.ts';
import type { Connection } from './sqlite-connection.ts';
import { type Database, openDatabase } from './sqlite-file.ts';
import { type Change, RECORD, readerOn, refusedMail, step, waitingMail, writerInto } from './sqlite-tables.ts';
import type { Store, Submission } from './store.ts';

const INDEXING_BATCH = 1000;

async function perform<Result>(writer: Connection, work: Work<Result>): Promise<Result> {
  const changes: Change[] = [];
  const result = await work(readerOn(writer), writerInto(changes));
  for (const change of changes) await writer.run(...change);
  return result;
}

/** Gives an entry to each submission that an earlier version stored. Cut short, it carries on at the next opening. */
async function indexSubmissions({ reader, inTransaction }: Database): Promise<void> {
  if (!(await reader.value('SELECT (SELECT count(*) FROM submissions) - (SELECT count(*) FROM entries)'))) return;
  const lacking = `SELECT json_array(submissions.rowid, ${RECORD}) AS row FROM submissions LEFT JOIN entries
    USING (kind, id) WHERE submissions.rowid > ? AND number IS NULL ORDER BY submissions.rowid LIMIT ${INDEXING_BATCH}`;
  let reached: number | undefined = 0;
  while (reached !== undefined) {
    const after: number = reached;
    reached = await inTransaction((writer) =>
      perform(writer, async (_read, write) => {
        const rows = await writer.rows<[number, Submission]>(lacking, after);
        for (const [, submission] of rows) write.update(submission);
        return rows.at(-1)?.[0];
      }),
    );
  }
}

export async function openSqliteStore(file: string): Promise<Store> {
  const database = await openDatabase(file);
  const { reader, inTransaction, emptyLog } = database;
  await indexSubmissions(database);

  const writes = batched<Work<unknown>>((works) =>
    inTransaction(async (writer) => {
      const results: unknown[] = [];
      for (const work of works) results.push(await perform(writer, work));
      return results;
    }),
  );
  const address = (): Promise<string | undefined> => reader.value("SELECT value FROM meta WHERE name = 'address'");

  return assembleStore({
    name: path.resolve(file),
    read: readerOn(reader),
    transact: <Result>(work: Work<Result>) => writes.add(work) as Promise<Result>,
    step: (kind, query) => step(reader, kind, query),
    mostSteps: Infinity,
    count: async (kind) => Number(await reader.value('SELECT count(*) FROM submissions WHERE kind = ?', kind)),
    forms: () => reader.rows('SELECT form AS row FROM forms ORDER BY kind'),
    // No browser writes here, and a record is committed with its entry and its mail.
    unindexed: async () => [],
    catchUp: async () => {},
    scrub: emptyLog,
    waitingMail: (limit) => waitingMail(reader, limit),
    refusedMail: (limit) => refusedMail(reader, limit),
    address,
    async setAddress(latest) {
      if (latest === (await address())) return;
      await inTransaction((writer) => writer.run("REPLACE INTO meta VALUES ('address', ?)", latest));
    },
    async close() {
      await writes.drained();
      await database.close();
    },
  });
}
