import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { SEAL_ENDING } from '../cache.ts';

const DAY_MS = 24 * 60 * 60 * 1000;

/** How long an unused entry stays: a photo may come back with a branch, while an old page never does. */
const KEEP_DAYS = { images: 30, compressed: 1 };

/** Keeps the cache from growing for ever. `used` holds the entries of the build that just finished. */
export function pruneCache(cacheDir: string, used: ReadonlySet<string>, now: number): void {
  for (const [name, days] of Object.entries(KEEP_DAYS)) {
    const folder = path.join(cacheDir, name);
    for (const entry of existsSync(folder) ? readdirSync(folder) : []) {
      const file = path.join(folder, entry);
      if (used.has(file) || entry.endsWith(SEAL_ENDING) || !/^[\da-f]{32}[-.]/.test(entry)) continue;
      // Linking a file into a site renews its change time.
      const lastUsed = statSync(file, { throwIfNoEntry: false })?.ctimeMs ?? now;
      if (now - lastUsed <= days * DAY_MS) continue;
      for (const each of [file + SEAL_ENDING, file]) rmSync(each, { force: true });
    }
  }
}
