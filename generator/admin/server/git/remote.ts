import { PlainError } from '../../../errors.ts';
import type { PushStatus } from '../../api/publishing.ts';
import { createQueue, type Queue } from '../queue.ts';
import { combine, type Settlement, type Side } from './combine.ts';
import type { Repository } from './repository.ts';

export interface RemoteState extends Omit<PushStatus, 'conflicts'> {
  /** Paths are from the repository's root. */
  conflict?: { files: string[]; sides: Record<Side, string> } | undefined;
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
  exclusively: Queue;
  onPulled(): Promise<void>;
  log(message: string): void;
}

const PULL_EVERY_MS = 60_000;
const FIRST_RETRY_MS = 5000;
const FETCH = { timeoutMs: 120_000 };
/** A gallery, over an office's line. */
const PUSH = { timeoutMs: 900_000 };

export async function openRemote(repository: Repository, options: RemoteOptions): Promise<Remote> {
  const { git } = repository;
  const { name, exclusively, onPulled, log } = options;
  if (!(await git(['remote'])).split('\n').includes(name)) {
    throw new PlainError(`The repository has no remote named "${name}". Add it: git remote add ${name} ADDRESS`);
  }
  const branch = await git(['branch', '--show-current']);
  if (!branch) throw new PlainError('The checkout is on no branch, so there is nothing to push. Try: git switch main');
  const tracking = `refs/remotes/${name}/${branch}`;
  const inTurn = createQueue();
  const closing = new AbortController();
  let last: Omit<RemoteState, 'unpushed'> = { state: 'pushing' };
  let failures = 0;
  let timer: NodeJS.Timeout | undefined;

  const countUnpushed = async (): Promise<number> =>
    Number(await git(['rev-list', '--count', '--ignore-missing', 'HEAD', '--not', tracking]));

  async function takeUp(settlement?: Settlement): Promise<RemoteState['conflict']> {
    if ((await git(['branch', '--show-current'])) !== branch) {
      throw new PlainError(`The checkout has left the branch "${branch}". Nothing is pushed until it is back.`);
    }
    const [here = '', remote] = (await git(['rev-parse', '--revs-only', 'HEAD', tracking])).split('\n');
    if (!remote) return undefined;
    const shared = await git(['merge-base', here, remote]);
    if (shared === remote) return undefined;
    const combined = shared === here ? { commit: remote } : await combine(repository, { here, remote }, settlement);
    if ('conflicts' in combined) return { files: combined.conflicts, sides: { here, remote } };
    if ((await repository.head()) !== here) return takeUp(settlement);
    // Unlike a reset, this keeps what is staged. It refuses to overwrite an uncommitted change.
    await git(['checkout', '--quiet', '-B', branch, combined.commit]);
    await onPulled();
    return undefined;
  }

  async function attempt(settlement?: Settlement): Promise<typeof last> {
    const { signal } = closing;
    await git(['fetch', '--quiet', '--prune', name], { ...FETCH, signal });
    const conflict = await exclusively(() => takeUp(settlement));
    if (conflict) return { state: 'conflict', conflict };
    if ((await countUnpushed()) > 0) await git(['push', '--quiet', name, `refs/heads/${branch}`], { ...PUSH, signal });
    return { state: 'pushed' };
  }

  function sync(settlement?: Settlement): Promise<void> {
    return inTurn(async () => {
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
