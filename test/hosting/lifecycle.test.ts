import assert from 'node:assert/strict';
import { once } from 'node:events';
import http from 'node:http';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { test } from 'node:test';
import { listen } from '../../runtime/server/listen.ts';
import { runCli, startCli } from '../support/cli.ts';
import { commitContent } from '../support/git.ts';
import { serveSite } from '../support/serve.ts';
import { buildSite, makeContent, SHARED_CACHE, tempDir, writeFiles } from '../support/site.ts';
import { ask, MESSAGE, openHost } from './support.ts';

const site = await buildSite();
const LARGE = 40_000_000;
writeFiles(site.outDir, { 'pdfs/large.pdf': Buffer.alloc(LARGE) });

const serveArgs = (...more) => ['serve', '--out', site.outDir, '--data', tempDir(), ...more];

/** Resolves once the answer has begun. Nothing reads it, so the server is left in the middle of sending. */
async function startDownload(url) {
  const [response] = await once(http.get(`${url}pdfs/large.pdf`), 'response');
  return response;
}

test('on SIGTERM the server finishes what it has begun, takes nothing new, and exits with 0', async (t) => {
  const program = startCli(serveArgs('--port', '0'));
  t.after(() => program.child.kill('SIGKILL'));
  const [url] = await program.waitFor(/http:\S+/);
  const download = await startDownload(url);
  const post = http.request(`${url}emailMessage`, { method: 'POST', headers: { expect: '100-continue' } });
  await once(post, 'continue');

  program.child.kill('SIGTERM');
  await assert.rejects(async () => {
    for (;;) await ask(url, '/healthz', { agent: false });
  }, /ECONNREFUSED|ECONNRESET|socket hang up/);
  program.child.kill('SIGTERM');

  const [answer] = await once(post.end(JSON.stringify(MESSAGE)), 'response');
  assert.equal(JSON.parse(await buffer(answer)).ok, true);
  assert.equal((await buffer(download)).length, LARGE);
  assert.equal((await program.finished).status, 0);
});

test('an answer that never ends is cut when the grace period is over', async () => {
  const listener = await listen((_request, response) => response.write('…'), { port: 0, host: '127.0.0.1' });
  const response = await fetch(listener.origin);
  await listener.close(10);
  await assert.rejects(response.text());
});

test('a download that the visitor abandons is no error', async () => {
  const server = await serveSite(site.outDir);
  (await startDownload(server.url)).destroy();
  assert.equal((await ask(server.url, '/about')).status, 200);
  await server.close();
  assert.doesNotMatch(server.logged.join('\n'), /failed/);
});

test('a server that cannot start says why, with no stack trace', async () => {
  const { port } = new URL((await openHost()).origin);
  const cases = [
    [serveArgs('--port', port), new RegExp(`Port ${port} is in use.*--port`)],
    [serveArgs('--out', tempDir()), /There is no built site in .* Build it first/],
    [serveArgs('--data', path.join(site.outDir, 'data')), /inside the built site, where anyone could download it/],
  ];
  for (const [args, message] of cases) {
    const { status, stderr } = await runCli(args);
    assert.equal(status, 1);
    assert.match(stderr, message);
    assert.doesNotMatch(stderr, /^\s+at /m);
  }
});

test('start builds and then serves, and serves nothing when the content has a problem', async (t) => {
  const startArgs = (contentDir) => [
    ...['start', '--content', contentDir, '--out', tempDir(), '--data', tempDir()],
    ...['--cache', SHARED_CACHE, '--base', '/eacc/', '--port', '0'],
  ];
  const program = startCli(startArgs(makeContent()));
  t.after(() => program.child.kill());
  const [, url] = await program.waitFor(/Serving the site at (\S+\/eacc\/)/);
  assert.equal((await fetch(`${url}about`)).status, 200);

  const refused = await runCli(startArgs(makeContent({ 'home.yaml': 'nonsense: [' })));
  assert.equal(refused.status, 1);
  assert.doesNotMatch(refused.stdout, /Serving/);
});

test('start puts the admin where it was last time, or elsewhere if that port has been taken', async (t) => {
  const cwd = path.dirname(makeContent());
  commitContent(cwd);
  async function adminPort() {
    const program = startCli(['start', '--port', '0'], { cwd });
    t.after(() => program.child.kill());
    const [, port] = await program.waitFor(/:(\d+)\/setup#/);
    program.child.kill();
    await program.finished;
    return Number(port);
  }
  const port = await adminPort();
  assert.equal(await adminPort(), port);
  const other = await listen(() => {}, { port, host: '127.0.0.1' });
  t.after(() => other.close());
  assert.notEqual(await adminPort(), port);
});
