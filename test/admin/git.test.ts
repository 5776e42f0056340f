// The admin beside other users of its repository: a real remote, a second clone, and a kill.
import assert from 'node:assert/strict';
import { execSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, utimesSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { invite } from '../../generator/admin/server/people/accounts.ts';
import { startCli } from '../support/cli.ts';
import { writeScript } from '../support/git.ts';
import { makePdf } from '../support/media.ts';
import { SHARED_CACHE, TODAY, tempDir, writeFiles } from '../support/site.ts';
import { assertAccessible, button, PHONE, useAdminInBrowser } from './browser.ts';
import { clientOf, gitIn, makeRepository, newKey, startTestAdmin } from './support.ts';

const skip = process.platform === 'win32' && 'The stand-ins are shell scripts.';
const page = (title) => `---\ntitle: ${title}\n---\n\nSome words.\n`;
const repository = makeRepository({
  files: { 'pages/a.md': page('A'), 'pages/b.md': page('B'), 'pages/c.md': page('C') },
});
const { git, read, root } = repository;
const [origin, clone] = [tempDir(), tempDir()];
const [remote, colleague] = [gitIn(origin), gitIn(clone)];
remote('clone', '--bare', root, '.');
colleague('clone', origin, '.');
git('remote', 'add', 'origin', origin);
const { admin: running, open, clientFor } = await useAdminInBrowser({ repository, push: 'origin', serve: false });
const editor = await clientFor('editor');

function pushByHand(files) {
  colleague('pull', '--ff-only');
  colleague.commit(files);
  colleague('push');
}

/** Runs `work` while the remote refuses every push. */
async function whileRefused(work) {
  writeScript(origin, 'hooks/pre-receive', 'echo "The branch is protected." >&2; exit 1');
  await work().finally(() => writeFiles(origin, { 'hooks/pre-receive': null }));
}

test('a commit made by hand arrives through the remote, and is built', async () => {
  pushByHand({ 'pages/a.md': page('From GitHub') });
  const { site, head } = await editor.call('POST /api/push');
  assert.deepEqual([site, head], ['sent', remote('rev-parse', 'main')]);
  assert.match(running.built('/a'), /From GitHub/);
  assert.equal((await editor.call('GET /api/history')).commits[0].byHand, true);
});

test('a refused push is shown, and is later put after what the remote gained, leaving staged work alone', {
  skip,
}, async () => {
  await whileRefused(async () => {
    assert.equal((await editor.publish('pages/b.md', { title: 'From the admin' })).status.site, 'waiting');
    const { site, push } = await editor.call('POST /api/push');
    assert.deepEqual([site, push.state, push.unpushed], ['waiting', 'failed', 1]);
    assert.match(push.message, /The branch is protected/);
    assert.ok(push.retryAt);
    writeFiles(root, { 'notes.txt': 'Staged' });
    git('add', 'notes.txt');
  });
  pushByHand({ 'pages/a.md': page('Meanwhile') });
  assert.equal((await editor.call('POST /api/push')).site, 'sent');
  assert.equal(
    remote('log', '-2', '--format=%an: %s', 'main'),
    'Eddie Editor: Edit page: From the admin\nHarper Hand: Edit by hand',
  );
  assert.match(running.built('/a'), /Meanwhile/);
  assert.equal(git('status', '--porcelain'), 'A  notes.txt');
  git('rm', '--force', 'notes.txt');
});

test('a conflict with the remote shows both sides, and the one not chosen stays in the history', { skip }, async () => {
  await whileRefused(async () => {
    await editor.publish('pages/b.md', { title: 'Ours' });
    await editor.publish('pages/c.md', { title: 'Kept' });
    await editor.call('POST /api/push');
  });
  pushByHand({ 'pages/b.md': page('Theirs'), 'pages/c.md': null });
  const { push } = await editor.call('POST /api/push');
  assert.deepEqual(
    [push.state, ...push.conflicts.map(({ key, here, remote }) => [key, here.values.title, remote?.values.title])],
    ['conflict', ['pages/b.md', 'Ours', 'Theirs'], ['pages/c.md', 'Kept', undefined]],
  );
  assert.deepEqual([read('pages/b.md'), git('status', '--porcelain')], [page('Ours'), '']);

  assert.equal((await editor.attempt('POST /api/push', { keep: { 'pages/b.md': 'remote' } })).status, 409);
  const settled = await editor.call('POST /api/push', { keep: { 'pages/b.md': 'remote', 'pages/c.md': 'here' } });
  assert.deepEqual([settled.site, read('pages/b.md'), read('pages/c.md')], ['sent', page('Theirs'), page('Kept')]);
  const { commits } = await editor.call('GET /api/history', { key: 'pages/b.md' });
  const { id } = commits.find(({ records }) => records[0]?.after.values.title === 'Ours');
  await editor.call('POST /api/restore', { key: 'pages/b.md', commit: id, side: 'after' });
  await editor.call('POST /api/push');
  assert.match(remote('show', 'main:content/pages/b.md'), /Ours/);
});

test('an editor on a phone sees a refused push, tries again, and settles the conflict', { skip }, async (t) => {
  const tab = await open(t, '/publishing', { role: 'editor', ...PHONE });
  await whileRefused(async () => {
    await editor.publish('pages/a.md', { title: 'Typed here' });
    await editor.call('POST /api/push');
    await tab.reload();
    await tab.getByText('The branch is protected.').waitFor();
    assert.match(await tab.getByText('Nothing is lost').innerText(), /by itself \(next .+ [ap]\.m\. \S+\)\. If this/);
    await assertAccessible(tab);
  });

  pushByHand({ 'pages/a.md': page('Typed there') });
  await button(tab, 'Try again now').click();
  await tab.getByText('Keep the version from here').click();
  assert.match(await tab.getByRole('definition').innerText(), /In the repository\s+Typed there\s+Here\s+Typed here/);
  await assertAccessible(tab);

  await button(tab, 'Keep what I chose').click();
  await tab.getByText('Everything published has gone to the host').waitFor();
  assert.match(remote('show', 'main:content/pages/a.md'), /Typed here/);
});

test('edits that were never committed stay in the history when their record is deleted or restored', async () => {
  const key = 'pages/c.md';
  const titles = () =>
    git('log', '-3', '--format=%H')
      .split('\n')
      .map((id) => spawnSync('git', ['show', `${id}:content/${key}`], { cwd: root, encoding: 'utf8' }).stdout);
  const original = git('rev-parse', 'HEAD');
  writeFiles(repository.contentDir, { [key]: page('Before a restore') });
  await editor.call('POST /api/restore', { key, commit: original, side: 'after' });
  assert.deepEqual(titles().slice(0, 2), [read(key), page('Before a restore')]);

  writeFiles(repository.contentDir, { [key]: page('Staged') });
  git('add', `content/${key}`);
  writeFiles(repository.contentDir, { [key]: page('Before a deletion') });
  const { hash } = (await editor.call('GET /api/record', { key })).published;
  assert.match((await editor.attempt('POST /api/delete', { key, hash })).body.message, /one edit staged/);
  git('reset');
  const { commit } = await editor.call('POST /api/delete', { key, hash });
  assert.deepEqual(titles().slice(0, 2), ['', page('Before a deletion')]);
  await editor.call('POST /api/undo', { commit });
  assert.deepEqual([read(key), git('status', '--porcelain')], [page('Before a deletion'), '']);
});

test('on no branch, in a rebase or in a merge, Publish is refused and the work is kept', { skip }, async () => {
  const key = 'pages/b.md';
  await editor.call('POST /api/push');
  await editor.save(key, { title: 'Patient' });
  const side = git('commit-tree', '-p', 'HEAD', '-m', 'Aside', 'HEAD^{tree}');
  for (const [enter, leave, why] of [
    [['switch', '--detach'], ['switch', 'main'], /on no branch/],
    [['-c', 'sequence.editor=echo break >', 'rebase', '-i', 'HEAD'], ['rebase', '--abort'], /rebase/],
    [['merge', '--no-ff', '--no-commit', side], ['merge', '--abort'], /middle of a merge/],
  ]) {
    git(...enter);
    const { status, body } = await editor.attempt('POST /api/publish', { key });
    assert.deepEqual([status, git('status', '--porcelain')], [409, '']);
    assert.match(body.message, why);
    git(...leave);
  }
  await editor.call('POST /api/publish', { key });
  assert.match(git('show', `main:content/${key}`), /Patient/);
});

test('a commit by hand at any moment of a publish takes none of its files', { skip }, async (t) => {
  await editor.call('POST /api/push');
  const [bin, { PATH }, start] = [tempDir(), process.env, git('rev-parse', 'HEAD')];
  const byHand = `env -u GIT_INDEX_FILE git -C "${root}" -c user.name=H -c user.email=h@example.com commit -a --allow-empty -m Racing`;
  const moments = '*" status "*|*" update-index "*|*" write-tree"*|*" update-ref -m "*';
  writeScript(
    bin,
    'git',
    `PATH="${PATH}"\ncase " $* " in ${moments}) ${byHand} >>"${bin}/tries" 2>&1 </dev/null;; esac\nexec git "$@"`,
  );
  t.after(() => Object.assign(process.env, { PATH }));
  process.env.PATH = `${bin}:${PATH}`;
  await editor.publish('pages/b.md', { title: 'Raced' });
  process.env.PATH = PATH;
  assert.match(readFileSync(path.join(bin, 'tries'), 'utf8'), /index\.lock/);
  assert.equal(git('log', '--format=%an', `${start}..`, '--', 'content'), 'Eddie Editor');
  assert.equal(git('status', '--porcelain'), '');
});

test('History names the fields that changed, and Home leaves out commits made by hand', async () => {
  await editor.call('POST /api/push');
  await editor.publish('pages/b.md', { title: 'Named', body: 'Other words.' });
  await editor.call('POST /api/push');
  git.commit({ 'pages/a.md': page('By a developer') }, 'Update a.md');
  git.commit({ 'pages/a.md': page('Again'), 'pages/d.md': page('D'), 'pages/e.md': page('E') }, 'wip');
  writeFiles(repository.contentDir, { 'pages/d.md': page('Older') });
  git('commit', '-a', '-m', 'Edit page: Older', '-m', 'Published-with: admin');
  const titles = (commits) => commits.map(({ title }) => title);
  const [older, named] = ['Edit page: Older (Title)', 'Edit page: Named (Title, Text)'];
  assert.deepEqual(titles((await editor.call('GET /api/history')).commits).slice(0, 4), [
    older,
    'Add 2 pages, edit 1 page',
    'Edit page: By a developer (Title)',
    named,
  ]);
  assert.deepEqual(titles((await editor.call('GET /api/home')).recent).slice(0, 2), [older, named]);
});

const noLfs = spawnSync('git', ['lfs', 'version']).status !== 0 && 'git-lfs is not installed.';

test('with converted line endings and LFS, a change is pushed whole and can be undone', { skip: noLfs }, async () => {
  await editor.call('POST /api/push');
  git('lfs', 'install', '--local');
  git('config', 'core.autocrlf', 'true');
  const [key, crlf, pdf] = ['minutes/2001-01-02.yaml', page('Windows').replaceAll('\n', '\r\n'), makePdf('First')];
  writeFiles(root, { '.gitattributes': '*.pdf filter=lfs diff=lfs merge=lfs -text\n' });
  git('add', '--renormalize', '.');
  git.commit({ 'pages/b.md': crlf, [key]: 'date: 2001-01-02\r\n', 'minutes/2001-01-02.pdf': pdf });
  await editor.call('POST /api/undo', { commit: (await editor.publish('pages/b.md', { title: 'Changed' })).commit });
  assert.equal(read('pages/b.md'), crlf);

  const onDisk = () => readFileSync(path.join(repository.contentDir, 'minutes/2001-01-02.pdf'));
  const first = git('rev-parse', 'HEAD');
  const { hash } = (await editor.call('GET /api/record', { key })).published;
  await editor.call('POST /api/undo', { commit: (await editor.call('POST /api/delete', { key, hash })).commit });
  assert.deepEqual(onDisk(), pdf);
  git.commit({ 'minutes/2001-01-02.pdf': makePdf('Second') });
  const second = git('rev-parse', 'HEAD');
  await editor.call('POST /api/undo', { commit: second });
  assert.deepEqual(onDisk(), pdf);
  await editor.call('POST /api/restore', { key, commit: second, side: 'after' });
  assert.deepEqual(onDisk(), makePdf('Second'));

  assert.deepEqual([(await editor.call('POST /api/push')).site, git('status', '--porcelain')], ['sent', '']);
  const [, id] = /sha256:(\w+)/.exec(remote('show', `${first}:content/minutes/2001-01-02.pdf`));
  assert.deepEqual(readFileSync(path.join(origin, 'lfs/objects', id.slice(0, 2), id.slice(2, 4), id)), pdf);
});

for (const [moment, before] of [
  ['with git’s lock held', ': > .git/refs/heads/main.lock'],
  ['just after the commit', '"$REAL_GIT" "$@"'],
]) {
  test(`a publish that is killed ${moment} is finished, once, by the next start`, { skip }, async (t) => {
    const killed = makeRepository();
    const bin = tempDir();
    writeScript(
      bin,
      'git',
      `case " $* " in *" update-ref "*) ${before}; kill -9 $(ps -o ppid= -p $PPID); exit;; esac\nexec "$REAL_GIT" "$@"`,
    );
    const env = { PATH: `${bin}:${process.env.PATH}`, REAL_GIT: String(execSync('command -v git')).trim() };
    const { code, person } = await invite(path.join(killed.root, 'data'), 'eddie@example.com', false);
    const program = startCli(['admin', '--port', '0', '--cache', SHARED_CACHE, '--today', TODAY], {
      cwd: killed.root,
      env,
    });
    t.after(() => program.child.kill());
    const client = clientOf((await program.waitFor(/The admin is at (\S+)/))[1]);
    await client.call('POST /api/session', { email: person.email, code });
    const { hash } = (await client.upload('scan.pdf', makePdf())).body;
    await assert.rejects(
      client.publish(newKey('minutes'), { date: '2025-03-04', pdf: 'scan.pdf' }, { files: { 'scan.pdf': hash } }),
      /fetch failed/,
    );
    await program.finished;

    // As if the ten seconds had passed after which a dead writer's lock is taken over.
    for (const lock of ['content/.change.lock', '.git/eacc-turn.lock']) utimesSync(path.join(killed.root, lock), 0, 0);
    if (existsSync(path.join(killed.root, '.git/refs/heads/main.lock'))) {
      utimesSync(path.join(killed.root, '.git/refs/heads/main.lock'), 0, 0);
    }
    const again = await startTestAdmin({ repository: killed });
    const eddie = await again.signIn('editor');
    assert.equal(
      killed.git('log', '--format=%an: %s'),
      'eddie: Add minutes: March 4, 2025\nHarper Hand: Add the content',
    );
    assert.equal(killed.git('status', '--porcelain'), '');
    assert.deepEqual((await eddie.call('GET /api/home')).unpublished, []);
    await again.close();
    assert.match(again.built('/board-meeting-minutes'), /2025-03-04\.pdf/);
  });
}
