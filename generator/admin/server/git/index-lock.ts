// Locking the checkout against everybody else who uses it, and clearing up after a holder that was killed.
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { writeAtomically } from '../../../common/files.ts';
import { type Git, GitError, gitIn, nulJoined, nulSeparated } from '../../../common/git.ts';
import { withLock } from '../../../common/lock.ts';
import { currentBranch, type Repository } from './repository.ts';
import { blobsOnDisk, readAsCheckedOut } from './working-files.ts';

// Takes the checkout from one commit to another. `git` runs at the root, on a copy of the index.

interface Move {
  from: string;
  to: string;
}

/** `begin` is called once it is known that no file which will be written holds anybody's work. */
async function moveCheckout(git: Git, branch: string, { from, to }: Move, begin: () => void): Promise<void> {
  await git.succeeds(['update-index', '-q', '--refresh']);
  await git(['read-tree', '--dry-run', '-m', '-u', from, to]).catch(({ message }: Error) => {
    throw new GitError(`An edit that has not been committed is in the way. Commit it, or take it back.\n${message}`);
  });
  begin();
  await git(['read-tree', '-m', '-u', from, to]);
  await git(['update-ref', '-m', 'eacc-site: update', branch, to, from]);
}

/** Makes the files of an unfinished move agree with the branch again, but for any that somebody has edited since. */
async function repairMove(repository: Repository, git: Git, { from, to }: Move): Promise<void> {
  const whole = { ...repository, prefix: '' };
  const fields = nulSeparated(await git(['diff-tree', '-r', '-z', '--no-renames', from, to]));
  const changes = fields.flatMap((field, at) => {
    const [, , before = '', after = '', status] = field.split(' ');
    return at % 2 === 0 ? { path: fields[at + 1] ?? '', before, blob: after, status } : [];
  });
  const files = changes.map((change) => change.path);
  if (files.length === 0) return;
  const onDisk = await blobsOnDisk(whole, files);
  const odd = changes.filter(({ path, before, blob }) => ![undefined, before, blob].includes(onDisk.get(path)));
  const meant = await readAsCheckedOut(
    whole,
    odd.filter(({ status }) => status !== 'D'),
  );
  const edited = odd.filter((change) => {
    const found = readFileSync(path.join(repository.root, change.path));
    const isHalfWritten = meant.get(change.blob)?.subarray(0, found.length).equals(found);
    return !isHalfWritten;
  });
  await git(['reset', '--quiet', 'HEAD', '--pathspec-from-file=-', '--pathspec-file-nul'], { input: nulJoined(files) });
  const tracked = new Set(nulSeparated(await git(['ls-files', '-z'])));
  const untouched = changes.filter((change) => !edited.includes(change)).map((change) => change.path);
  for (const file of untouched.filter((each) => !tracked.has(each))) {
    const absolute = path.join(repository.root, file);
    if (onDisk.has(file)) rmSync(absolute);
  }
  const input = nulJoined(untouched.filter((file) => tracked.has(file)));
  await git(['checkout-index', '--force', '--index', '-z', '--stdin'], { input });
}

export interface LockedIndex {
  /** The branch's full name. */
  branch: string;
  /** `git` runs at the root on a copy of the index, which replaces it if the work succeeds. */
  change(work: (git: Git) => Promise<unknown>): Promise<void>;
  /** Moves the branch and its files. It keeps staged work, and refuses to overwrite an uncommitted edit. */
  move(move: Move): Promise<void>;
}

const PATIENCE_MS = 3000;
/** git holds a reference's lock for an instant, and the index's for as long as somebody types a commit's message. */
const ABANDONED_MS = { reference: 60_000, index: 3600_000 };

function placesIn({ gitDir }: Repository): Record<'index' | 'lock' | 'turn' | 'note', string> {
  const [index, turn] = [path.join(gitDir, 'index'), path.join(gitDir, 'eacc-turn')];
  // While `turn` exists, the index's lock is ours.
  return { index, lock: `${index}.lock`, turn, note: path.join(turn, 'move.json') };
}

async function change(repository: Repository, work: (git: Git) => Promise<unknown>): Promise<void> {
  const { index, turn } = placesIn(repository);
  const copy = path.join(turn, `index-${process.pid}`);
  // git compares the index's time with each file's, to tell which may have changed unseen.
  if (existsSync(index)) cpSync(index, copy, { preserveTimestamps: true });
  await work(gitIn(repository.root, { GIT_INDEX_FILE: copy }));
  renameSync(copy, index);
}

async function endTurn(repository: Repository): Promise<void> {
  const { lock, turn, note } = placesIn(repository);
  if (existsSync(note)) {
    await change(repository, (git) => repairMove(repository, git, JSON.parse(readFileSync(note, 'utf8'))));
  }
  for (const each of [lock, turn]) rmSync(each, { recursive: true, force: true });
}

function referenceLocks({ gitDir, commonDir }: Repository): string[] {
  const folders = [...new Set([gitDir, commonDir])].flatMap((each) =>
    ['refs', 'reftable'].map((name) => path.join(each, name)),
  );
  return folders
    .filter(existsSync)
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => path.join(folder, name)),
    )
    .concat(path.join(gitDir, 'HEAD.lock'), path.join(commonDir, 'packed-refs.lock'))
    .filter((file) => file.endsWith('.lock'));
}

function removeIfOlder(file: string, ageMs: number): void {
  const madeAt = statSync(file, { throwIfNoEntry: false })?.mtimeMs;
  if (madeAt !== undefined && Date.now() - madeAt > ageMs) rmSync(file, { force: true });
}

/** Keeps the admin and the timer apart. Unlike git's own locks, this one lapses when its holder dies. */
function oneAtATime<Result>(repository: Repository, work: () => Promise<Result>): Promise<Result> {
  const { lock, turn } = placesIn(repository);
  return withLock(`${turn}.lock`, 'The checkout is being updated, so nothing was changed.', async () => {
    const wasKilled = existsSync(turn);
    for (const file of referenceLocks(repository))
      removeIfOlder(file, wasKilled ? PATIENCE_MS : ABANDONED_MS.reference);
    if (wasKilled) await endTurn(repository);
    removeIfOlder(lock, ABANDONED_MS.index);
    return work();
  });
}

/** Removes the locks that a kill left behind, and takes back a pull that it cut short. */
export function recoverCheckout(repository: Repository): Promise<void> {
  return oneAtATime(repository, async () => {});
}

async function takeLock(lock: string): Promise<void> {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(50)) {
    try {
      return writeFileSync(lock, '', { flag: 'wx' });
    } catch (failure) {
      if ((failure as NodeJS.ErrnoException).code !== 'EEXIST') throw failure;
    }
  }
  throw new GitError(`Somebody else is using git in the checkout. Try again soon. If nobody is, delete ${lock}.`);
}

/** Holds git's own lock, so that a commit by hand comes wholly before the work or wholly after it. */
export function withIndexLock<Result>(
  repository: Repository,
  work: (index: LockedIndex) => Promise<Result>,
): Promise<Result> {
  const { lock, turn, note } = placesIn(repository);
  return oneAtATime(repository, async () => {
    await takeLock(lock);
    try {
      mkdirSync(turn);
      const branch = await currentBranch(repository);
      return await work({
        branch,
        change: (job) => change(repository, job),
        async move(move) {
          await change(repository, (git) =>
            moveCheckout(git, branch, move, () => writeAtomically(note, JSON.stringify(move))),
          );
          rmSync(note);
        },
      });
    } finally {
      await endTurn(repository);
    }
  });
}
