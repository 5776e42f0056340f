import { copyFileSync, existsSync, mkdirSync, readdirSync, realpathSync, renameSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { nextFolder, previousFolder, sibling } from '../../../runtime/server/site-folders.ts';
import { UsageError } from '../../common/errors.ts';
import { isWithin } from '../../common/files.ts';
import { packageRoot } from '../../common/package-root.ts';

/** Marks a folder as one that the generator made, and so may replace. */
export const MARKER = '.eacc-site';

/** Follows links, also in a path whose last parts do not exist yet. */
export function realLocation(folder: string): string {
  if (existsSync(folder)) return realpathSync(folder);
  return path.join(realLocation(path.dirname(folder)), path.basename(folder));
}

function whyUnsafe(out: string, contentDir: string, cacheDir: string): string | undefined {
  const [content, cache] = [realLocation(contentDir), realLocation(cacheDir)];
  if (isWithin(out, realLocation(packageRoot)) || isWithin(out, process.cwd())) return 'it holds the project';
  if (isWithin(out, content) || isWithin(content, out)) return 'it overlaps the content folder';
  if (isWithin(out, cache) || isWithin(cache, out)) return 'it overlaps the cache';
  if (!existsSync(out)) return undefined;
  if (!statSync(out).isDirectory()) return 'it is a file';
  const names = readdirSync(out);
  return names.length > 0 && !names.includes(MARKER) ? 'it holds files that this program did not make' : undefined;
}

/** A build replaces its whole output folder, so that folder must hold nothing of anyone's. */
export function assertSafeToReplace(outDir: string, contentDir: string, cacheDir: string): void {
  const reason = whyUnsafe(realLocation(outDir), contentDir, cacheDir);
  if (reason) {
    throw new UsageError(
      `The site cannot be built into ${outDir}: ${reason}. Nothing was changed.\n  Give --out a new or empty folder.`,
    );
  }
  if (isWithin(realLocation(contentDir), realLocation(cacheDir))) {
    throw new UsageError(`The cache cannot be inside the content folder.\n  Give --cache another folder.`);
  }
}

export function remove(target: string): void {
  rmSync(target, { recursive: true, force: true });
}

/** Two renames with nothing between them. */
export function swap(next: string, outDir: string): void {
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
}

/**
 * Makes the site that was swapped out into the next spare. Those of its scripts and styles that the new site lacks stay
 * behind, for pages that are still open. False when there was no such site.
 */
export function recyclePrevious(outDir: string): boolean {
  const [previous, outgoing] = [previousFolder(outDir), sibling(outDir, 'outgoing')];
  if (!existsSync(path.join(previous, MARKER))) return false;
  remove(outgoing);
  mkdirSync(path.join(outgoing, 'assets'), { recursive: true });
  const current = new Set(assetsIn(outDir));
  for (const asset of assetsIn(previous)) {
    if (!current.has(asset)) copyFileSync(path.join(previous, asset), path.join(outgoing, asset));
  }
  remove(nextFolder(outDir));
  renameSync(previous, nextFolder(outDir));
  renameSync(outgoing, previous);
  return true;
}

function assetsIn(site: string): string[] {
  const folder = path.join(site, 'assets');
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  return entries.filter((entry) => entry.isFile()).map(({ name }) => `assets/${name}`);
}
