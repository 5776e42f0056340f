import { randomUUID } from 'node:crypto';
import { openSqliteStore } from '../../runtime/server/store/sqlite.ts';
import { databaseFile } from '../../runtime/server/store/sqlite-file.ts';
import { postStream, startServerProcess } from '../forms/server-process.ts';
import { buildSite } from '../support/site.ts';
import { tempDir } from '../support/temp.ts';

const COUNT = 3000;

/** The server is killed straight after the last answer, so only what it had committed counts as kept. */
export async function measure(): Promise<{ name: string; value: number; unit: string }[]> {
  const { outDir } = await buildSite();
  const dataDir = tempDir();
  const ids = Array.from({ length: COUNT }, () => randomUUID());
  const server = await startServerProcess(outDir, dataDir);
  const startedAt = performance.now();
  const acknowledged = await postStream(server.url, ids);
  const seconds = (performance.now() - startedAt) / 1000;
  await server.kill();

  const store = await openSqliteStore(databaseFile(dataDir));
  const stored = new Set((await store.list('contact')).map(({ id }) => id));
  await store.close();
  return [
    { name: 'Submissions on loopback, 16 at a time', value: Math.round(acknowledged.length / seconds), unit: 'per s' },
    { name: 'Submissions lost', value: ids.filter((id) => !stored.has(id)).length, unit: `of ${COUNT}` },
  ];
}
