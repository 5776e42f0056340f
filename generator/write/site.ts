import {
  copyFileSync,
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { nextFolder, previousFolder } from '../../runtime/server/site-folders.ts';
import { cachedVariant } from '../images/encode.ts';
import type { Output } from '../outputs.ts';
import { type CachedFile, compressOutputs } from './compress.ts';
import { withLock } from './lock.ts';
import { MARKER, realLocation } from './out-folder.ts';
import { pruneCache } from './prune.ts';

/** Quicker than `rmSync`, which in Node 20 examines each file first and fails once on each folder. */
function empty(folder: string, except?: string): void {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.name === except) continue;
    const inner = `${folder}${path.sep}${entry.name}`;
    if (entry.isDirectory()) {
      empty(inner);
      rmdirSync(inner);
    } else unlinkSync(inner);
  }
}

function remove(target: string): void {
  rmSync(target, { recursive: true, force: true });
}

/** A link costs no time or space. It fails when the cache is on another disk. */
function linkOrCopy(from: string, to: string): void {
  try {
    linkSync(from, to);
  } catch {
    copyFileSync(from, to);
  }
}

function writeFiles(folder: string, files: readonly (Output | CachedFile)[]): void {
  for (const parent of new Set(files.map((file) => path.dirname(file.path)))) {
    mkdirSync(path.join(folder, parent), { recursive: true });
  }
  for (const file of files) {
    const target = path.join(folder, file.path);
    if ('body' in file) writeFileSync(target, file.body);
    if ('copyOf' in file) copyFileSync(file.copyOf, target);
    if ('cached' in file) linkOrCopy(file.cached, target);
  }
}

/** Two renames with nothing between them. The old site's scripts and styles stay, for pages that are still open. */
function swap(next: string, outDir: string): void {
  const previous = previousFolder(outDir);
  if (existsSync(outDir)) {
    remove(previous);
    renameSync(outDir, previous);
  }
  try {
    renameSync(next, outDir);
  } catch (failure) {
    if (existsSync(previous)) renameSync(previous, outDir);
    throw failure;
  }
  if (existsSync(previous)) empty(previous, 'assets');
}

/** Writes the site beside `outDir` and then swaps it in, so a failed or killed build leaves the last good one. */
export async function writeSite(outputs: readonly Output[], outDir: string, cacheDir: string): Promise<void> {
  const files = [
    { path: `/${MARKER}`, body: 'eacc-site built this folder, and replaces all of it with each build.\n' },
    ...outputs.map((output) =>
      'picture' in output
        ? { path: output.path, cached: cachedVariant(cacheDir, output.picture, output.variant) }
        : output,
    ),
    ...(await compressOutputs(outputs, cacheDir)),
  ];
  const target = realLocation(outDir);
  const next = nextFolder(target);
  mkdirSync(path.dirname(target), { recursive: true });
  await withLock(`${next}.lock`, () => {
    try {
      remove(next);
      writeFiles(next, files);
      swap(next, target);
    } finally {
      remove(next);
    }
  });
  pruneCache(cacheDir, new Set(files.flatMap((file) => ('cached' in file ? file.cached : []))), Date.now());
}
