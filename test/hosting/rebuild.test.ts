import assert from 'node:assert/strict';
import { renameSync, symlinkSync } from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { test } from 'node:test';
import { Worker } from 'node:worker_threads';
import { gunzipSync } from 'node:zlib';
import { nextFolder, previousFolder } from '../../runtime/server/site-folders.ts';
import { runCli } from '../support/cli.ts';
import { serveSite } from '../support/serve.ts';
import { buildSite, SHARED_CACHE, tempDir, writeFiles } from '../support/site.ts';
import { ask, MESSAGE } from './support.ts';

/** Each edition has another length, so that one build's headers with another's bytes cannot go unseen. */
const edition = (number) => ({
  'pages/notice.md': `---\ntitle: Notice\n---\nEdition ${number}. ${'More text. '.repeat(500 * number)}`,
});

/** Keeps several visitors busy for as long as `work` takes, and returns the editions that they were shown. */
async function hammer(url, script, work) {
  const agent = new http.Agent({ keepAlive: true });
  const seen = new Set();
  async function readNotice(headers, decode) {
    const { status, body } = await ask(url, '/notice', { agent, headers });
    assert.equal(status, 200);
    const html = String(decode(body));
    assert.match(html, /<\/html>\s*$/);
    seen.add(Number(/Edition (\d+)/.exec(html)[1]));
  }
  const expectStatus = async (expected, ...request) => assert.equal((await ask(url, ...request)).status, expected);
  const visits = [
    () => readNotice({}, (bytes) => bytes),
    () => readNotice({ 'accept-encoding': 'gzip' }, (bytes) => (bytes[0] === 0x1f ? gunzipSync(bytes) : bytes)),
    () => expectStatus(200, script, { agent }),
    () => expectStatus(404, '/nowhere', { agent }),
    () => expectStatus(200, '/healthz', { agent }),
    () => expectStatus(200, '/emailMessage', { agent, method: 'POST', body: JSON.stringify(MESSAGE) }),
  ];
  let busy = true;
  async function visitor(first) {
    for (let turn = first; busy; turn++) await visits[turn % visits.length]();
  }
  try {
    await Promise.all([work().finally(() => (busy = false)), ...[0, 1, 2, 3].map(visitor)]);
    await visits[0]();
  } finally {
    busy = false;
    agent.destroy();
  }
  return [...seen].sort();
}

const serveUnlimited = (outDir) => serveSite(outDir, { RATE_LIMIT: '1000000' });
const scriptOf = (site) => /<script[^>]* src="([^"]+)"/.exec(site.read('/notice'))[1];

test('real rebuilds drop no request and tear no answer', async () => {
  const site = await buildSite({ files: edition(1) });
  const { url, logged } = await serveUnlimited(site.outDir);
  const seen = await hammer(url, scriptOf(site), async () => {
    for (const number of [2, 3]) {
      writeFiles(site.contentDir, edition(number));
      const built = await runCli([
        'build',
        '--content',
        site.contentDir,
        '--out',
        site.outDir,
        '--cache',
        SHARED_CACHE,
      ]);
      assert.equal(built.status, 0, built.stderr);
    }
  });
  assert.deepEqual(seen, [1, 2, 3]);
  assert.deepEqual(
    logged.filter((line) => line.includes('failed')),
    [],
  );
});

// A real build swaps once in a second or so. This makes the same two renames hundreds of times, from another thread.
const SWAPPER = `
  const { renameSync } = require('node:fs');
  const { out, next, previous } = require('node:worker_threads').workerData;
  const pause = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
  for (let round = 0; round < 200; round++) {
    renameSync(out, previous);
    pause(round % 3);
    renameSync(next, out);
    renameSync(previous, next);
    pause(3);
  }`;

test('nor do hundreds of swaps', async () => {
  const [site, other] = [await buildSite({ files: edition(1) }), await buildSite({ files: edition(2) })];
  const workerData = { out: site.outDir, next: nextFolder(site.outDir), previous: previousFolder(site.outDir) };
  renameSync(other.outDir, workerData.next);
  const { url } = await serveUnlimited(site.outDir);
  const swap = () =>
    new Promise((resolve, reject) => {
      new Worker(SWAPPER, { eval: true, execArgv: [], workerData }).on('exit', resolve).on('error', reject);
    });
  assert.deepEqual(await hammer(url, scriptOf(site), swap), [1, 2]);
});

test('a build that was killed between its two renames leaves a site that can be served', async () => {
  const site = await buildSite();
  const about = site.read('/about');
  renameSync(site.outDir, previousFolder(site.outDir));
  const { url } = await serveSite(site.outDir);
  assert.equal(String((await ask(url, '/about')).body), about);
});

test('the previous build’s scripts outlive it, also after a restart, and its pages do not', async () => {
  const site = await buildSite({ files: edition(1) });
  writeFiles(site.outDir, { 'assets/old-12345678.js': 'export {};' });
  const link = path.join(tempDir(), 'live');
  symlinkSync(site.outDir, link, 'junction');
  const running = await serveSite(site.outDir);
  writeFiles(site.contentDir, { 'pages/notice.md': null });
  await buildSite({ contentDir: site.contentDir });

  for (const { url } of [running, await serveSite(site.outDir), await serveSite(link)]) {
    const { status, headers, body } = await ask(url, '/assets/old-12345678.js');
    assert.deepEqual([status, String(body)], [200, 'export {};']);
    assert.match(headers['cache-control'], /immutable/);
    assert.equal((await ask(url, '/notice')).status, 404);
  }
});

test('new settings take effect with no restart', async () => {
  const site = await buildSite();
  const { url } = await serveSite(site.outDir);
  await buildSite({ contentDir: site.contentDir, base: '/moved/', drafts: true });
  const { status, headers } = await ask(url, '/moved/about');
  assert.deepEqual([status, headers['x-robots-tag']], [200, 'noindex']);
});
