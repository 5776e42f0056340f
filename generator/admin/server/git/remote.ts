import pLimit, { type LimitFunction } from 'p-limit';
import { PlainError } from '../../../common/errors.ts';
import { gitIn, lines } from '../../../common/git.ts';
import type { PushStatus } from '../../api/publishing.ts';
import { type Combined, merge, replay, type Settlement, type Side } from './combine.ts';
import { recoverCheckout, withIndexLock } from './index-lock.ts';
import { currentBranch, type Repository } from './repository.ts';
import { BY_ADMIN } from './trailers.ts';

// Brings a remote's commits into the checkout, for the admin and for the timer.

export interface Upstream {
  remote: string;
  /** Full names: the branch here, and what git last saw of it on the remote. */
  branch: string;
  tracking: string;
}

export interface PullConflict {
  /** From the repository's root. */
  files: string[];
  sides: Record<Side, string>;
}

const FETCH_MS = 120_000;

/** Names the branch's newest commit that the remote has ever had, since git's log of the remote expires. */
const lastShared = ({ tracking }: Upstream): string => tracking.replace('refs/', 'refs/eacc-site/');

/** The commits up to `here` that the remote has never had, and the newest one that it has had. */
export async function unpushedCommits(
  { git }: Repository,
  upstream: Upstream,
  here: string,
): Promise<{ unpushed: string[]; base: string | undefined }> {
  // Somebody may have fetched or pushed by hand. The log's oldest entry also says where a fresh clone began.
  const seen = lines(await git(['rev-list', '--walk-reflogs', '--ignore-missing', upstream.tracking]));
  const first = await git(['rev-parse', '--verify', '--quiet', `${upstream.tracking}@{${seen.length}}`]).catch(
    () => [],
  );
  const input = [...seen, upstream.tracking, lastShared(upstream)]
    .concat(first)
    .map((name) => `^${name}\n`)
    .join('');
  const found = lines(await git(['rev-list', '--ignore-missing', '--boundary', here, '--stdin'], { input }));
  const edges = found.filter((line) => line.startsWith('-')).map((line) => line.slice(1));
  const [base] = edges.length > 1 ? lines(await git(['merge-base', '--independent', ...edges])) : edges;
  return { unpushed: found.filter((line) => !line.startsWith('-')), base: found.length > 0 ? base : here };
}

/** Resolves to the remote's newest commit, if it has the branch. */
export async function fetchUpstream(
  repository: Repository,
  upstream: Upstream,
  signal?: AbortSignal,
): Promise<string | undefined> {
  const { git } = repository;
  const { remote, branch, tracking } = upstream;
  await recoverCheckout(repository);
  const { base } = await unpushedCommits(repository, upstream, await git(['rev-parse', branch]));
  if (base) await git(['update-ref', lastShared(upstream), base]);
  await git(['fetch', '--quiet', '--prune', remote], { timeoutMs: FETCH_MS, ...(signal && { signal }) });
  const newest = await git(['for-each-ref', '--format=%(objectname)', tracking]);
  if (newest || !base) return newest || undefined;
  throw new PlainError(
    `The branch has been deleted from ${remote}. If it should be there, type: git push ${remote} ${branch}`,
  );
}

async function combine(
  repository: Repository,
  upstream: Upstream,
  sides: Record<Side, string>,
  settlement?: Settlement,
): Promise<Combined> {
  const { git } = repository;
  const { unpushed, base } = await unpushedCommits(repository, upstream, sides.here);
  if (unpushed.length === 0) return { commit: sides.remote };
  if (!base) throw new PlainError(`The checkout and ${upstream.remote} have no commit in common. Clone it again.`);
  const has = async (...filter: string[]): Promise<boolean> =>
    Boolean(await git(['rev-list', ...filter, `${base}..${sides.here}`]));
  // A replay would drop a merge, and with it somebody's choice.
  const hasMerge = await has('--merges');
  const remoteLacks = Number(await git(['rev-list', '--count', `${sides.remote}..${sides.here}`]));
  if (remoteLacks === unpushed.length) {
    if (await git.succeeds(['merge-base', '--is-ancestor', sides.remote, sides.here])) return { commit: sides.here };
    const replayed = hasMerge ? undefined : await replay(repository, sides, base);
    return replayed && 'commit' in replayed ? replayed : merge(repository, sides, settlement);
  }

  // Commits have been taken out of the remote's history. A merge would put them back, and so might a developer's work.
  const stop = (why: string): PlainError =>
    new PlainError(
      `The history on ${upstream.remote} has been rewritten, and ${why}. Nothing is pulled or pushed, so that what was removed stays removed. ` +
        `Stop the admin, and move the unpushed commits over: git rebase --onto ${upstream.tracking} ${base}`,
    );
  if (hasMerge || (await has('--invert-grep', `--grep=^${BY_ADMIN}$`))) {
    throw stop('the unpushed commits here include a merge or one made by hand');
  }
  const replayed = await replay(repository, sides, base);
  if ('conflicts' in replayed) throw stop(`unpushed changes to ${replayed.conflicts.join(', ')} do not fit it`);
  return replayed;
}

/** Moves the checkout to `remote`, with the commits that were never pushed after it. Nothing else is carried over. */
export async function takeUp(
  repository: Repository,
  upstream: Upstream,
  remote: string,
  settlement?: Settlement,
): Promise<{ moved: boolean; conflict?: PullConflict }> {
  if ((await currentBranch(repository)) !== upstream.branch) {
    throw new PlainError(`The checkout has left ${upstream.branch}. Nothing is pulled or pushed until it is back.`);
  }
  const here = await repository.head();
  if (here === remote) return { moved: false };
  const combined = await combine(repository, upstream, { here, remote }, settlement);
  if ('conflicts' in combined)
    return { moved: false, conflict: { files: combined.conflicts, sides: { here, remote } } };
  if (combined.commit === here) return { moved: false };
  const moved = await withIndexLock(repository, async (index) => {
    if (index.branch !== upstream.branch || (await repository.head()) !== here) return false;
    await index.move({ from: here, to: combined.commit });
    return true;
  });
  return moved ? { moved } : takeUp(repository, upstream, remote, settlement);
}

export interface RemoteState extends Omit<PushStatus, 'conflicts'> {
  conflict?: PullConflict | undefined;
}

/** Keeps the branch and its namesake on the remote the same, in both directions. */
export interface Remote {
  state(): Promise<RemoteState>;
  /** Pulls, then pushes. It never rejects: a failure shows in `state`, and is tried again. */
  sync(settlement?: Settlement): Promise<void>;
  close(): Promise<void>;
}

export interface RemoteOptions {
  name: string;
  /** The queue that commits wait in, so that the checkout never moves under one. */
  exclusively: LimitFunction;
  onPulled(): Promise<void>;
  log(message: string): void;
}

const PULL_EVERY_MS = 60_000;
const FIRST_RETRY_MS = 5000;
/** A gallery, over an office's line. */
const PUSH = { timeoutMs: 900_000 };

async function usesLfs({ root }: Repository): Promise<boolean> {
  const git = gitIn(root, { GIT_LITERAL_PATHSPECS: '0' });
  return (
    (await git.succeeds(['grep', '--quiet', 'filter=lfs', 'HEAD', '--', '*.gitattributes'])) &&
    git.succeeds(['config', 'filter.lfs.clean'])
  );
}

export async function openRemote(repository: Repository, options: RemoteOptions): Promise<Remote> {
  const { git } = repository;
  const { name, exclusively, onPulled, log } = options;
  if (!(await git(['remote'])).split('\n').includes(name)) {
    throw new PlainError(`The repository has no remote named "${name}". Add it: git remote add ${name} ADDRESS`);
  }
  const branch = await currentBranch(repository);
  const tracking = branch.replace('refs/heads/', `refs/remotes/${name}/`);
  const upstream = { remote: name, branch, tracking };
  const oneAtATime = pLimit(1);
  const closing = new AbortController();
  let last: Omit<RemoteState, 'unpushed'> = { state: 'pushing' };
  let failures = 0;
  let timer: NodeJS.Timeout | undefined;

  const countUnpushed = async (): Promise<number> =>
    Number(await git(['rev-list', '--count', '--ignore-missing', 'HEAD', '--not', tracking]));

  async function attempt(settlement?: Settlement): Promise<typeof last> {
    const { signal } = closing;
    const fetched = await fetchUpstream(repository, upstream, signal);
    const { conflict, newest } = await exclusively(async () => {
      const taken = fetched ? await takeUp(repository, upstream, fetched, settlement) : undefined;
      if (taken?.moved) await onPulled();
      return { conflict: taken?.conflict, newest: await git(['rev-parse', branch]) };
    });
    if (conflict) return { state: 'conflict', conflict };
    if (newest === fetched) return { state: 'pushed' };
    // LFS leaves this to a hook, and hooks do not run.
    if (await usesLfs(repository)) await git(['lfs', 'push', name, branch], { ...PUSH, signal });
    // The push only ever adds commits. The lease stops it if the remote has been wound back since the fetch.
    if (fetched && !(await git.succeeds(['merge-base', '--is-ancestor', fetched, newest]))) return attempt();
    const lease = `--force-with-lease=${branch}:${fetched ?? ''}`;
    await git(['push', '--quiet', lease, name, `${newest}:${branch}`], { ...PUSH, signal });
    return { state: 'pushed' };
  }

  function sync(settlement?: Settlement): Promise<void> {
    return oneAtATime(async () => {
      clearTimeout(timer);
      if (closing.signal.aborted) return;
      let wait = PULL_EVERY_MS;
      try {
        last = await attempt(settlement);
        failures = 0;
      } catch (failure) {
        if (closing.signal.aborted) return;
        const { message } = failure as Error;
        if (message !== last.message)
          log(`The admin could not exchange commits with ${name}, and will retry:\n${message}`);
        wait = Math.min(PULL_EVERY_MS, FIRST_RETRY_MS * 2 ** failures++);
        last = { state: 'failed', message, retryAt: new Date(Date.now() + wait).toISOString() };
      }
      timer = setTimeout(sync, wait).unref();
    });
  }

  return {
    sync,
    async state() {
      const unpushed = await countUnpushed();
      return { ...last, unpushed, state: last.state === 'pushed' && unpushed > 0 ? 'pushing' : last.state };
    },
    close() {
      closing.abort();
      return sync();
    },
  };
}
