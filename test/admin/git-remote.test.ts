// Commits, pulls and pushes in repositories of every kind. No site is built, so each can have a remote of its own.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, utimesSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import pLimit from 'p-limit';
import { commitFiles } from '../../generator/admin/server/git/commit.ts';
import { recoverCheckout, withIndexLock } from '../../generator/admin/server/git/index-lock.ts';
import { readLog } from '../../generator/admin/server/git/log.ts';
import { openRemote } from '../../generator/admin/server/git/remote.ts';
import { openRepository } from '../../generator/admin/server/git/repository.ts';
import { messageOf } from '../../generator/admin/server/git/trailers.ts';
import { packageRoot } from '../../generator/common/package-root.ts';
import { commitContent, gitIn, writeScript } from '../support/git.ts';
import { tempDir, writeFiles } from '../support/temp.ts';

const skip = process.platform === 'win32' && 'The stand-ins are shell scripts.';
const author = { name: 'Eddie Editor', email: 'eddie@example.com' };

/** The remote's newest commit adds `secret.txt`, and the checkout has it. */
async function checkoutOf(t, ...cloneOptions) {
  const [theirs, origin, root] = [tempDir(), tempDir(), tempDir()];
  writeFiles(theirs, { 'content/a.txt': 'a\n', 'content/b.txt': 'b\n' });
  const [colleague, remote, git] = [commitContent(theirs), gitIn(origin), gitIn(root)];
  colleague.commit({ 'secret.txt': 'secret\n' }, 'Secret');
  remote('clone', '--bare', '-c', 'uploadpack.allowFilter=true', theirs, '.');
  git('clone', ...cloneOptions, pathToFileURL(origin).href, '.');
  const repository = await openRepository(path.join(root, 'content'));
  const link = await openRemote(repository, { name: 'origin', exclusively: pLimit(1), onPulled() {}, log() {} });
  t.after(link.close);
  function pushByHand(files) {
    colleague('pull', origin, 'main');
    colleague.commit(files, 'Theirs');
    colleague('push', origin, 'main');
  }
  return {
    root,
    origin,
    git,
    repository,
    pushByHand,
    pushed: () => remote('log', '--format=%s', 'main').split('\n'),
    sync: (settlement) => link.sync(settlement).then(link.state),
    purge() {
      colleague('reset', '--hard', colleague('rev-list', '--max-parents=0', 'HEAD'));
      colleague('push', '--force', origin, 'main');
    },
    publish(files, message = messageOf('Ours', { action: 'edit' })) {
      writeFiles(path.join(root, 'content'), files);
      return withIndexLock(repository, (index) => commitFiles(repository, index, Object.keys(files), author, message));
    },
  };
}

test('a purged commit stays purged, whoever fetched first, and an older admin’s unpushed commit is replayed', async (t) => {
  const { git, root, purge, publish, sync, pushed } = await checkoutOf(t);
  await publish({ 'a.txt': 'ours\n' }, 'Ours\n\nPublished-with: admin\n');
  purge();
  git('fetch');
  assert.equal((await sync()).state, 'pushed');
  assert.deepEqual(pushed(), ['Ours', 'Add the content']);
  assert.ok(!existsSync(path.join(root, 'content/secret.txt')));

  purge();
  git('reflog', 'expire', '--expire=now', '--all');
  await sync();
  assert.deepEqual([pushed(), git('log', '--format=%s')], [['Add the content'], 'Add the content']);
});

test('a purge between the fetch and the push is not undone', { skip }, async (t) => {
  const { git, origin, publish, sync, pushed } = await checkoutOf(t);
  const bin = tempDir();
  writeScript(bin, 'receive', `git -C "${origin}" update-ref refs/heads/main main~1\nexec git receive-pack "$@"`);
  git('config', 'remote.origin.receivepack', path.join(bin, 'receive'));
  await publish({ 'a.txt': 'ours\n' });
  assert.equal((await sync()).state, 'failed');
  git('config', '--unset', 'remote.origin.receivepack');
  await sync();
  assert.deepEqual(pushed(), ['Ours', 'Add the content']);
});

for (const [what, work, why] of [
  ['a change to the purged file', ({ publish }) => publish({ 'secret.txt': 'more\n' }), /content\/secret\.txt/],
  ['a commit made by hand', ({ git }) => git.commit({ 'a.txt': 'mine\n' }), /made by hand/],
  [
    'a merge of both histories',
    ({ git, pushByHand }) => [pushByHand({ 'b.txt': 'theirs\n' }), git('pull', '--no-rebase', '--no-edit')],
    /a merge/,
  ],
]) {
  test(`after a purge, ${what} is neither pushed nor lost, and the reason is given`, async (t) => {
    const checkout = await checkoutOf(t);
    checkout.purge();
    await work(checkout);
    const before = [checkout.pushed(), checkout.git('rev-parse', 'HEAD')];
    await checkout.sync();
    const { state, message } = await checkout.sync();
    assert.deepEqual([state, checkout.pushed(), checkout.git('rev-parse', 'HEAD')], ['failed', ...before]);
    assert.match(message, why);
  });
}

const noReftable =
  spawnSync('git', ['init', '--ref-format=reftable', tempDir()]).status !== 0 && 'It needs git 2.45 or later.';

for (const [kind, option, skip] of [
  ['shallow', '--depth=1'],
  ['partial', '--filter=blob:none'],
  ['reftable', '--ref-format=reftable', noReftable],
]) {
  test(`a ${kind} clone replays, settles a conflict and pushes`, { skip }, async (t) => {
    const { git, repository, publish, pushByHand, sync, pushed } = await checkoutOf(t, option);
    await publish({ 'a.txt': 'ours\n' });
    pushByHand({ 'b.txt': 'theirs\n' });
    assert.deepEqual(await sync(), { state: 'pushed', unpushed: 0 });
    assert.deepEqual(pushed().slice(0, 3), ['Ours', 'Theirs', 'Secret']);

    await publish({ 'b.txt': 'ours\n' });
    pushByHand({ 'b.txt': 'theirs again\n' });
    assert.deepEqual((await sync()).conflict.files, ['content/b.txt']);
    assert.deepEqual(await sync({ keep: { 'content/b.txt': 'remote' }, author }), { state: 'pushed', unpushed: 0 });
    assert.deepEqual([git('show', 'origin/main:content/b.txt'), git('status', '--porcelain')], ['theirs again', '']);
    const [{ id, action }] = await readLog(repository, ['-1']);
    assert.deepEqual([id, action, git('worktree', 'list').split('\n').length], [await repository.head(), 'merge', 1]);
  });
}

test('no hook of the checkout’s runs', { skip }, async (t) => {
  const { git, root, publish, pushByHand, sync } = await checkoutOf(t);
  const ran = path.join(tempDir(), 'ran');
  const hooks = `pre-commit prepare-commit-msg commit-msg post-commit pre-push post-checkout post-merge pre-rebase
    post-rewrite reference-transaction post-index-change`;
  git('config', 'hook.configured.command', `echo configured >>"${ran}"`);
  for (const hook of hooks.split(/\s+/)) {
    writeScript(root, `.git/hooks/${hook}`, `echo ${hook} >>"${ran}"`);
    git('config', '--add', 'hook.configured.event', hook);
  }
  await publish({ 'a.txt': 'ours\n' });
  await publish({ 'b.txt': 'ours\n' });
  pushByHand({ 'b.txt': 'theirs\n' });
  assert.equal((await sync({ keep: { 'content/b.txt': 'here' }, author })).state, 'pushed');
  assert.ok(!existsSync(ran));
  git('commit', '--allow-empty', '-m', 'By hand');
  assert.match(readFileSync(ran, 'utf8'), /prepare-commit-msg/);
});

test('a pull that is killed halfway is taken back, sparing an edit made since, and then succeeds', {
  skip,
}, async (t) => {
  const { git, root, repository, publish, pushByHand, sync } = await checkoutOf(t);
  pushByHand({ 'a.txt': 'theirs\n', 'b.txt': 'theirs\n', 'new.txt': 'theirs\n', 'secret.txt': null });
  const [bin, { PATH }] = [tempDir(), process.env];
  const die = 'git "$@"; printf the >content/a.txt; : >.git/refs/heads/main.lock; kill -9 $PPID; exit';
  writeScript(bin, 'git', `PATH="${PATH}"\ncase " $* " in *" read-tree -m -u "*) ${die};; esac\nexec git "$@"`);
  const puller = [
    '--import',
    import.meta.resolve('tsx'),
    path.join(packageRoot, 'generator/commands/update-checkout.ts'),
  ];
  const env = { ...process.env, PATH: `${bin}:${PATH}` };
  assert.equal(spawnSync(process.execPath, puller, { cwd: root, env }).signal, 'SIGKILL');
  assert.ok(existsSync(path.join(root, '.git/index.lock')));

  writeFiles(root, { 'content/b.txt': 'Typed since\n' });
  // As if the seconds had passed after which a dead holder's locks are taken over.
  for (const lock of ['eacc-turn.lock', 'refs/heads/main.lock']) utimesSync(path.join(root, '.git', lock), 0, 0);
  await recoverCheckout(repository);
  assert.equal(git('status', '--porcelain'), ' M content/b.txt');
  assert.match((await sync()).message, /not been committed is in the way/);
  git('restore', '.');
  await publish({ 'c.txt': 'ours\n' });
  assert.deepEqual(
    [(await sync()).state, git('show', 'HEAD:content/a.txt'), git('status', '-s')],
    ['pushed', 'theirs', ''],
  );
});

test('somebody else’s lock on the index is respected until it is an hour old', async (t) => {
  const { root, repository } = await checkoutOf(t);
  const lock = path.join(root, '.git/index.lock');
  writeFiles(root, { '.git/index.lock': '' });
  await recoverCheckout(repository);
  assert.ok(existsSync(lock));
  utimesSync(lock, 0, 0);
  await recoverCheckout(repository);
  assert.ok(!existsSync(lock));
});
