import { availableParallelism } from 'node:os';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import pLimit from 'p-limit';

/** Runs `work` on every item, one job per core and a spare, so that no core waits while a job is between steps. */
export async function forEachInParallel<Item>(
  items: readonly Item[],
  work: (item: Item) => Promise<void>,
): Promise<void> {
  await pLimit(availableParallelism() + 1).map(items, work);
}

const LONGEST_BUSY_MS = 50;

/** For a long loop to await at each step: a lock is renewed by a timer, and a server has requests to answer. */
export function eventLoopYielder(): () => Promise<void> {
  let busySince = performance.now();
  return async () => {
    if (performance.now() - busySince < LONGEST_BUSY_MS) return;
    await letOthersRun();
    busySince = performance.now();
  };
}

/** Queues `job`. However often it is asked for while it waits, it runs once. */
export function coalesced<Result>(job: () => Promise<Result>, queue = pLimit(1)): () => Promise<Result> {
  let waiting: Promise<Result> | undefined;
  return () => {
    waiting ??= queue(() => {
      waiting = undefined;
      return job();
    });
    return waiting;
  };
}
