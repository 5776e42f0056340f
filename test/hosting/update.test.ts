// The pull-and-rebuild script against a local git remote. The build is a stand-in that can be made to fail, and
// systemctl is one that names a process of the test's own as the server.
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync, renameSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { packageRoot } from '../../generator/package-root.ts';
import { tempDir, writeFiles } from '../support/site.ts';

const skip = process.platform === 'win32' && 'The script is for Linux servers.';

const BUILD = `const fs = require('node:fs');
  const text = fs.readFileSync('content/news.txt', 'utf8');
  if (text === 'broken') process.exit(1);
  fs.appendFileSync('../builds', [text, process.env.TODAY, ...process.argv.slice(3)].join(' ') + '\\n');`;

function liveCheckout() {
  const root = tempDir();
  const [remote, live, bin] = ['remote', 'live', 'bin'].map((name) => path.join(root, name));
  const identity = ['-c', 'user.name=Staff', '-c', 'user.email=staff@example.com', '-c', 'commit.gpgsign=false'];
  const git = (cwd, ...args) => String(execFileSync('git', [...identity, ...args], { cwd, stdio: 'pipe' })).trim();
  function commit(files, ...flags) {
    writeFiles(remote, files);
    git(remote, 'add', '.');
    git(remote, 'commit', '-m', 'Edit', ...flags);
  }
  git(root, 'init', remote);
  commit({ 'generator/launch.js': BUILD, 'runtime/server.js': '', 'package-lock.json': '', 'content/news.txt': 'one' });
  git(root, 'clone', remote, live);
  writeFiles(bin, { date: '#!/bin/sh\necho "$TODAY"', systemctl: '#!/bin/sh\necho "$SERVER"' });
  for (const name of ['date', 'systemctl']) chmodSync(path.join(bin, name), 0o755);

  function update({ today = 'Monday', server = 0, args = [] } = {}) {
    const env = { ...process.env, PATH: `${bin}:${process.env.PATH}`, TODAY: today, SERVER: server };
    const script = path.join(packageRoot, 'runtime/server/systemd/update.sh');
    return spawnSync('sh', [script, ...args], { cwd: live, env, encoding: 'utf8' });
  }
  const builds = () => readFileSync(path.join(root, 'builds'), 'utf8').trim().split('\n');
  assert.equal(update().status, 0);
  return { remote, commit, update, builds, head: () => git(live, 'rev-parse', 'HEAD') };
}

test('it builds for a new commit, a new day or new options, and otherwise does nothing', { skip }, () => {
  const { commit, update, builds } = liveCheckout();
  update();
  commit({ 'content/news.txt': 'two' });
  update();
  commit({ 'content/news.txt': 'rewritten' }, '--amend');
  update();
  update({ today: 'Tuesday' });
  update({ today: 'Tuesday', args: ['--base', '/eacc/'] });
  assert.deepEqual(builds(), [
    'one Monday',
    'two Monday',
    'rewritten Monday',
    'rewritten Tuesday',
    'rewritten Tuesday --base /eacc/',
  ]);
});

test('a commit that does not build is reported, and the last good one keeps up with the date', { skip }, () => {
  const { commit, update, builds, head } = liveCheckout();
  const good = head();
  commit({ 'content/news.txt': 'broken' });
  const { status, stderr } = update({ today: 'Tuesday' });
  assert.equal(status, 1);
  assert.match(stderr, /could not be published/);
  assert.deepEqual([head(), builds().at(-1)], [good, 'one Tuesday']);

  commit({ 'content/news.txt': 'mended' });
  assert.equal(update().status, 0);
  assert.equal(builds().at(-1), 'mended Monday');
});

test('a failed pull is reported, and the date still moves', { skip }, () => {
  const { remote, update, builds } = liveCheckout();
  renameSync(remote, `${remote}-unreachable`);
  const { status, stderr } = update({ today: 'Tuesday' });
  assert.equal(status, 1);
  assert.match(stderr, /The pull failed/);
  assert.equal(builds().at(-1), 'one Tuesday');
});

test('the server is stopped for new code that builds, and for nothing else', { skip }, async (t) => {
  const { commit, update } = liveCheckout();
  // It answers each line with the same line, which shows that it is still running.
  const server = spawn('cat');
  t.after(() => server.kill('SIGKILL'));
  const exited = once(server, 'exit');
  commit({ 'content/news.txt': 'two' });
  update({ server: server.pid });
  commit({ 'content/news.txt': 'broken', 'runtime/server.js': '// New' });
  update({ server: server.pid });
  server.stdin.on('error', () => {}).write('alive');
  assert.equal(String(await Promise.race([once(server.stdout, 'data'), exited])), 'alive');

  commit({ 'content/news.txt': 'three' });
  update({ server: server.pid });
  assert.deepEqual(await exited, [null, 'SIGTERM']);
});
