import assert from 'node:assert/strict';
import { test } from 'node:test';
import { buildSite } from '../support/site.ts';
import { tempDir } from '../support/temp.ts';
import { postStream, startServerProcess } from './server-process.ts';
import { openTestStore } from './support.ts';

test('after SIGKILL in a stream of submissions, each acknowledged one is there exactly once', async (t) => {
  const { outDir } = await buildSite();
  const dataDir = tempDir();
  const ids = Array.from({ length: 400 }, (_, index) => `m${index}`);
  const start = async () => {
    const server = await startServerProcess(outDir, dataDir);
    t.after(() => server.kill());
    return server;
  };

  const killed = await start();
  const acknowledged = await postStream(killed.url, ids, (count) => count === 150 && killed.kill());
  const { stdout, stderr } = await killed.kill();
  assert.ok(acknowledged.length >= 150 && acknowledged.length < ids.length);
  assert.doesNotMatch(stdout + stderr, /dana/i);

  const restarted = await start();
  const store = await openTestStore(t, dataDir);
  const messages = async () => (await store.list('contact')).map(({ record }) => record.message);
  const survivors = await messages();
  for (const id of acknowledged) assert.equal(survivors.filter((message) => message === `Message ${id}`).length, 1);

  // Those who got no answer try again, whether or not their first try was stored.
  await postStream(
    restarted.url,
    ids.filter((id) => !acknowledged.includes(id)),
  );
  assert.deepEqual((await messages()).toSorted(), ids.map((id) => `Message ${id}`).toSorted());
  assert.equal((await store.waitingMail(1000)).length, ids.length);
});
