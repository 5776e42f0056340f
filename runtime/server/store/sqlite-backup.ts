import { closeSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';
import { type Connection, connect } from './sqlite-connection.ts';
import { createPrivateFile } from './sqlite-file.ts';
import { StoreError } from './store.ts';

async function using<Result>(file: string, work: (connection: Connection) => Promise<Result>): Promise<Result> {
  const connection = await connect(file);
  return work(connection).finally(connection.close);
}

async function verify(copy: Connection): Promise<number> {
  const verdict = await copy.value<string>('PRAGMA integrity_check');
  if (verdict !== 'ok') throw new StoreError(`the copy is damaged (${verdict})`);
  return Number(await copy.value('SELECT count(*) FROM submissions'));
}

/**
 * A whole, consistent copy, safe to take while a server is writing. It gets its name only once it is checked and on
 * the disk, as a cut-short file would restore as an empty store. Resolves to the number of records in it.
 */
export async function backUpDatabase(file: string, copy: string): Promise<number> {
  const unfinished = `${copy}.unfinished`;
  const clear = (): void => {
    for (const name of [unfinished, `${unfinished}-journal`]) rmSync(name, { force: true });
  };
  try {
    clear();
    createPrivateFile(unfinished);
    await using(file, (source) => source.run('VACUUM INTO ?', unfinished));
    const count = await using(unfinished, verify);
    const handle = openSync(unfinished, 'r+');
    fsyncSync(handle);
    closeSync(handle);
    renameSync(unfinished, copy);
    return count;
  } finally {
    clear();
  }
}
