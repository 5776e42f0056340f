import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import {
  existsSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { verifyArchive } from '../../generator/backup/archive.ts';
import { backUp, restore } from '../../generator/backup/backup.ts';
import { makeDailyCopy } from '../../generator/backup/daily.ts';
import { ENDPOINTS, PAYLOADS } from '../forms/support.ts';
import { runCli, startCli } from '../support/cli.ts';
import { makePdf } from '../support/media.ts';
import { tempDir, writeFiles } from '../support/temp.ts';
import { until } from '../support/until.ts';
import { clientOf, gitIn, startTestAdmin } from './support.ts';

const running = await startTestAdmin({ serve: true, env: { RATE_LIMIT: '10000' } });
const { contentDir, options } = running;
const owner = await running.signIn();
const newPath = (name) => path.join(tempDir(), name);
const filesIn = async (archive) => Object.keys((await verifyArchive(archive)).files);

/** A small archive of the content in `folder`, and where it was restored. */
async function roundTrip(folder) {
  const [file, into] = [newPath('small.tar.gz'), newPath('restored')];
  await backUp(file, { contentDir: folder, dataDir: newPath('none'), backupDir: newPath('none') });
  await restore(file, into);
  return { file, into };
}

test('a backup taken under load restores to a site and an admin with nothing missing', async () => {
  const editor = await running.signIn('editor');
  const pdf = makePdf();
  const { body: upload } = await editor.upload('minutes.pdf', pdf);
  await editor.save('pages/about.md', { title: 'Not published yet' }, { files: { 'minutes.pdf': upload.hash } });
  writeFiles(running.root, {
    'notes.txt': 'Untracked',
    'content/pages/by-hand.md': '---\ntitle: By hand\n---\n\nText.\n',
  });
  const { contact } = (await owner.call('GET /api/record', { key: 'site.yaml' })).published.values;

  const [sent, commits] = [[], []];
  let isBusy = true;
  const repeat = async (work) => {
    for (let round = 0; isBusy; round++) await work(round).then(() => sleep(20));
  };
  const load = Promise.all([
    repeat(async () => {
      const email = `${randomUUID()}@example.com`;
      const body = JSON.stringify({ ...PAYLOADS.contact, email });
      const answer = await fetch(new URL(ENDPOINTS.contact, running.siteUrl), {
        method: 'POST',
        body,
        headers: { 'content-type': 'application/json' },
      });
      assert.ok(answer.status < 400, await answer.text());
      sent.push(email);
    }),
    repeat(async (round) => {
      const phone = `416-555-01${String(round % 100).padStart(2, '0')}`;
      commits.push((await owner.publish('site.yaml', { contact: { ...contact, phone } })).commit);
    }),
  ]);
  await Promise.race([load, until(() => sent.length > 0 && commits.length > 0)]);
  const before = { sent: [...sent], commit: commits.at(-1) };
  const [file, into] = [newPath('full.tar.gz'), newPath('restored')];
  const made = await runCli(['backup', file, '--content', contentDir, '--data', options.dataDir]);
  isBusy = false;
  await load;
  assert.deepEqual([made.status, made.stderr, statSync(file).mode & 0o777], [0, '', 0o600]);
  assert.ok(sent.length > before.sent.length);

  assert.equal((await runCli(['restore', file, '--into', into])).status, 0);
  const git = gitIn(into);
  git('fsck', '--strict');
  git('merge-base', '--is-ancestor', before.commit, 'main');
  // A publish may have been caught between writing its file and committing it.
  assert.equal(
    git('status', '--porcelain', '--', '.', ':!content/site.yaml'),
    '?? content/pages/by-hand.md\n?? notes.txt',
  );

  const repository = { root: into, contentDir: path.join(into, 'content') };
  const restored = await startTestAdmin({ repository, serve: true });
  assert.deepEqual(restored.admin.accounts.list(), running.admin.accounts.list());
  assert.equal((await fetch(new URL('by-hand', restored.siteUrl))).status, 200);
  const cookie = editor
    .cookies()
    .map(({ name, value }) => `${name}=${value}`)
    .join('; ');
  const { body } = await clientOf(restored.url).attempt('GET /api/record', { key: 'pages/about.md' }, { cookie });
  assert.equal(body.work.edit.values.title, 'Not published yet');
  const again = await restored.signIn();
  assert.deepEqual(Buffer.from(await (await again.send(upload.file.url)).arrayBuffer()), Buffer.from(pdf));
  const { stdout } = await runCli(['submissions', 'export', 'contact', '--data', restored.options.dataDir]);
  assert.deepEqual(
    before.sent.filter((email) => !stdout.includes(email)),
    [],
  );
  // The backup may hold an edit that was published a moment later. Typing over that one would rightly clash.
  await again.call('DELETE /api/work', { key: 'site.yaml' });
  await again.publish('site.yaml', { contact: { ...contact, phone: '613-555-0100' } });
  await restored.close();
});

test('an owner downloads everything, and a second download does not hold the first', async () => {
  const file = newPath('download.tar.gz');
  await owner.call('POST /api/backups');
  const answer = await owner.send((await owner.call('POST /api/backups')).url);
  assert.match(answer.headers.get('content-disposition'), /^attachment; filename=website-[\d-]+\.tar\.gz/);
  writeFileSync(file, Buffer.from(await answer.arrayBuffer()));
  const names = await filesIn(file);
  for (const name of ['.git/HEAD', 'content/site.yaml', 'data/submissions.db', 'data/admin/accounts.db']) {
    assert.ok(names.includes(name), name);
  }
  assert.deepEqual(
    names.filter((name) => /unfinished|^dist|^\.cache|\.db-/.test(name)),
    [],
  );
});

test('the history comes back wherever the content is in its repository, with no password', async () => {
  for (const prefix of ['', 'web/words']) {
    const root = tempDir();
    const [folder, git] = [path.join(root, prefix), gitIn(root)];
    writeFiles(folder, { 'kept.md': 'One', 'deleted.md': 'Gone', '.gitignore': 'ignored.md' });
    symlinkSync('kept.md', path.join(folder, 'link.md'));
    git('init');
    git('add', '.');
    git('commit', '-m', 'First');
    git('remote', 'add', 'origin', 'https://user:secret@example.com/site.git');
    writeFiles(folder, { 'kept.md': 'Two', 'ignored.md': 'Still content' });
    rmSync(path.join(folder, 'deleted.md'));

    const restored = path.join((await roundTrip(folder)).into, 'content');
    const state = (at) => [
      gitIn(at)('log', '--decorate'),
      gitIn(at)('status', '--short', '--ignored'),
      gitIn(at)('diff'),
    ];
    assert.deepEqual(state(restored), state(folder));
    assert.equal(readlinkSync(path.join(restored, 'link.md')), 'kept.md');
    assert.equal(gitIn(restored)('config', 'remote.origin.url'), 'https://example.com/site.git');
  }
});

test('restore refuses a folder that is not empty, and an archive that is cut, garbled or altered', async () => {
  const folder = tempDir();
  writeFiles(folder, { 'site.yaml': 'name: Example' });
  const { file, into } = await roundTrip(folder);
  await assert.rejects(restore(file, into), /is not empty/);

  const bytes = readFileSync(file);
  function repacked(files) {
    const unpacked = tempDir();
    execFileSync('tar', ['-xzf', file, '-C', unpacked]);
    rmSync(path.join(unpacked, 'content/site.yaml'));
    writeFiles(unpacked, files);
    return execFileSync('tar', ['-czf', '-', ...readdirSync(unpacked)], { cwd: unpacked });
  }
  const garbled = bytes.map((byte, at) => (at === bytes.length >> 1 ? ~byte : byte));
  const altered = repacked({ 'content/site.yaml': 'name: Changed' });
  for (const damaged of ['', 'Not an archive', bytes.subarray(0, -4), garbled, repacked({}), altered]) {
    const target = newPath('restored');
    writeFileSync(file, damaged);
    await assert.rejects(restore(file, target), /is damaged/);
    assert.equal(existsSync(target), false);
  }
});

test('daily copies are kept for 14 days, and the last good one for as long as they fail', async () => {
  const dataDir = tempDir();
  writeFiles(dataDir, { 'admin/uploads/a.pdf': 'A', 'backups/mine.txt': 'Not a copy' });
  const backups = path.join(dataDir, 'backups');
  const noon = (day) => new Date(`2027-01-${day}T17:00Z`);
  const copyOn = (day, keeper = 'admin') => makeDailyCopy({ keeper, dataDir, publicDirs: [], env: {} }, noon(day));
  const days = (folder) =>
    readdirSync(path.join(backups, folder)).flatMap((name) => /(\d\d)\.tar/.exec(name)?.[1] ?? []);
  for (const day of ['01', '02', '02', '14']) await copyOn(day);
  assert.deepEqual(days('admin'), ['01', '02', '14']);
  await copyOn('15');
  assert.deepEqual(days('admin'), ['02', '14', '15']);
  assert.deepEqual(await filesIn(path.join(backups, 'admin/data-2027-01-15.tar.gz')), ['data/admin/uploads/a.pdf']);

  utimesSync(path.join(backups, 'admin-last-copy'), noon('15'), noon('15'));
  for (const day of ['16', '17']) await copyOn(day, 'server');
  assert.deepEqual(days(''), ['17']);

  writeFiles(dataDir, { 'submissions.db': 'This is no database.' });
  await assert.rejects(copyOn('31'), /submissions\.db.*not a database/);
  assert.deepEqual(readdirSync(path.join(backups, 'admin')), ['data-2027-01-15.tar.gz']);
});

test('serve and admin make a copy at first start with no setting, side by side in one data folder', async (t) => {
  const dataDir = newPath('data');
  const shared = ['--port', '0', '--data', dataDir, '--out', options.outDir];
  for (const [args, folder] of [
    [['serve'], 'backups'],
    [['admin', '--content', contentDir, '--cache', options.cacheDir], 'backups/admin'],
  ]) {
    const { child, finished, waitFor } = startCli([...args, ...shared]);
    t.after(() => child.kill() && finished);
    await waitFor(/http:/);
    const copies = path.join(dataDir, folder);
    const copy = () => existsSync(copies) && readdirSync(copies).find((name) => name.startsWith('data-'));
    await until(copy);
    const names = await filesIn(path.join(copies, copy()));
    assert.ok(names.includes('data/submissions.db'));
    assert.equal(names.includes('data/admin/accounts.db'), args[0] === 'admin');
  }
});

test('an owner is told when the daily copy fails', async () => {
  await running.close();
  const BACKUP_DIR = path.join(options.outDir, 'copies');
  const failing = await startTestAdmin({ repository: running.repository, dailyCopies: true, env: { BACKUP_DIR } });
  const told = await failing.signIn();
  assert.match((await told.call('GET /api/backups')).failure, /where anyone could get it/);
  assert.equal(existsSync(BACKUP_DIR), false);
});
