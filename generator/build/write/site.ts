// A site is written to a spare folder and swapped in, so a failed or killed build leaves the last good one. The folder
// that it replaces is the next spare. The two share their files by hard links, so a build writes only what changed.
import { existsSync, mkdirSync, utimesSync } from 'node:fs';
import path from 'node:path';
import { nextFolder, sibling } from '../../../runtime/server/site-folders.ts';
import { eventLoopYielder, forEachInParallel } from '../../common/async.ts';
import { pruneEntries } from '../../common/cache.ts';
import { withLock } from '../../common/lock.ts';
import type { Output } from '../outputs.ts';
import { folderId, identityOf, keepIntact, linked, type Manifest, removeFile } from './manifest.ts';
import { realLocation, recyclePrevious, remove, swap } from './out-folder.ts';
import { type SiteFile, siteFiles } from './site-files.ts';

/** How long an unused entry stays: a photo may come back with a branch, while an old page never does. */
const KEEP_DAYS = { images: 30, compressed: 1, memory: 7 };

/** Keeps the cache from growing for ever. `used` holds the entries of the build that just finished. */
export function pruneCache(cacheDir: string, used: ReadonlySet<string>, now: number): void {
  for (const [name, days] of Object.entries(KEEP_DAYS)) pruneEntries(path.join(cacheDir, name), days, used, now);
}

/** What a folder holds, for as long as it has this `folderId`. */
interface Folder {
  id: string;
  files: Manifest;
}

export interface WriteMemory {
  live?: Folder;
  /** Those of its files that are as the live site's. It has no others. */
  spare?: Folder | undefined;
}

export interface Folders {
  outDir: string;
  cacheDir: string;
}

function alone<Result>(live: string, work: () => Promise<Result>): Promise<Result> {
  return withLock(sibling(live, 'lock'), 'Another build is writing this site.', work);
}

function filesIn(folder: string, known: Folder | undefined): Manifest | undefined {
  return known?.id === folderId(folder) ? known.files : undefined;
}

/** Nothing, if another build has written the site since. */
export function liveFiles(outDir: string, memory: WriteMemory): Manifest | undefined {
  return filesIn(realLocation(outDir), memory.live);
}

/** Resolves to whether somebody has written into a file that the live site shares. */
async function examineSpare(next: string, memory: WriteMemory): Promise<boolean> {
  const { files, wasEdited } = await keepIntact(next, memory.live?.files ?? new Map());
  memory.spare = { id: folderId(next), files };
  return wasEdited;
}

/** The files that the next site has already, whatever has become of the cache. */
export async function spareFiles(outDir: string, memory: WriteMemory): Promise<Manifest | undefined> {
  const live = realLocation(outDir);
  const next = nextFolder(live);
  if (existsSync(next) && !filesIn(next, memory.spare)) await alone(live, () => examineSpare(next, memory));
  return filesIn(next, memory.spare);
}

/** Turns the spare into the site that has `files`. One that is as it was is linked from the live site. */
async function fillSpare(files: SiteFile[], live: string, held: Manifest, earlier?: Manifest): Promise<Manifest> {
  const next = nextFolder(live);
  const written: Manifest = new Map();
  const missing = files.filter(({ path, from }) => {
    const kept = held.get(path);
    return !(kept && from && kept.from === from && written.set(path, kept));
  });
  for (const stale of held.keys()) if (!written.has(stale)) removeFile(next, stale);
  for (const parent of new Set(missing.map((file) => path.dirname(file.path)))) {
    mkdirSync(next + parent, { recursive: true });
  }
  const giveWay = eventLoopYielder();
  await forEachInParallel(missing, async ({ path, from, write }) => {
    await giveWay();
    const before = earlier?.get(path);
    const isAsItWas = before && from && before.from === from && before.as === identityOf(live + path);
    if (!isAsItWas || !linked(live + path, next + path)) await write(next + path);
    written.set(path, { from, as: identityOf(next + path) });
  });
  return written;
}

/**
 * Resolves, once the site is live, to a function that makes the next spare and clears out the cache. That one resolves
 * to whether the site has a file that somebody edited, which another build puts right.
 */
export async function writeSite(
  outputs: readonly Output[],
  { outDir, cacheDir }: Folders,
  memory: WriteMemory,
): Promise<() => Promise<boolean>> {
  const files = siteFiles(outputs, cacheDir);
  const live = realLocation(outDir);
  const next = nextFolder(live);
  mkdirSync(path.dirname(live), { recursive: true });
  await alone(live, async () => {
    try {
      mkdirSync(next, { recursive: true });
      if (!filesIn(next, memory.spare)) await examineSpare(next, memory);
      // Another process that knows this folder then sees that it has changed.
      utimesSync(next, new Date(), new Date());
      const written = await fillSpare(files, live, memory.spare?.files ?? new Map(), memory.live?.files);
      swap(next, live);
      memory.live = { id: folderId(live), files: written };
    } finally {
      memory.spare = undefined;
      remove(next);
    }
  });
  return async () => {
    pruneCache(cacheDir, new Set(files.flatMap(({ cached }) => cached ?? [])), Date.now());
    return alone(live, async () => !!filesIn(live, memory.live) && recyclePrevious(live) && examineSpare(next, memory));
  };
}
