import path from 'node:path';
import { PlainError } from '../errors.ts';

/** One writer at a time, in any process. A killed writer's lock is taken over once it has gone stale. */
export async function withWriteLock<Result>(root: string, work: () => Promise<Result>): Promise<Result> {
  const { default: lockfile } = await import('proper-lockfile');
  const lockfilePath = path.join(root, '.change.lock');
  const retries = { retries: 300, factor: 1, minTimeout: 100 };
  const release = await lockfile.lock(root, { lockfilePath, retries, onCompromised() {} }).catch((failure) => {
    if (failure.code !== 'ELOCKED') throw failure;
    throw new PlainError('Another program is changing the content, so nothing was changed. Try again in a moment.');
  });
  try {
    return await work();
  } finally {
    await release().catch(() => {});
  }
}
