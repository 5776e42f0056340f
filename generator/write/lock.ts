import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { PlainError } from '../errors.ts';

const WAIT_MS = 60_000;

function isHeld(lockFile: string): boolean {
  try {
    const holder = Number(readFileSync(lockFile, 'utf8'));
    // In a container every run has the same id, so a killed run's lock can look like this one's.
    return holder > 0 && holder !== process.pid && process.kill(holder, 0);
  } catch (failure) {
    return (failure as NodeJS.ErrnoException).code === 'EPERM';
  }
}

function tryToTake(lockFile: string): boolean {
  try {
    writeFileSync(lockFile, String(process.pid), { flag: 'wx' });
    return true;
  } catch (failure) {
    if ((failure as NodeJS.ErrnoException).code !== 'EEXIST') throw failure;
    if (!isHeld(lockFile)) rmSync(lockFile, { force: true });
    return false;
  }
}

/** Runs `work` while no other process does, taking over a lock whose holder was killed. */
export async function withLock(lockFile: string, work: () => void): Promise<void> {
  const deadline = Date.now() + WAIT_MS;
  while (!tryToTake(lockFile)) {
    if (Date.now() > deadline)
      throw new PlainError(`Another build is writing this site.\n  If none is running, delete ${lockFile}.`);
    await sleep(50);
  }
  try {
    work();
  } finally {
    rmSync(lockFile, { force: true });
  }
}
