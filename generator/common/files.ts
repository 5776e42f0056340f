import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, renameSync, type Stats, writeFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Fault } from './problems.ts';

export interface ContentFile {
  /** Relative to the content folder, with forward slashes and composed accents. */
  path: string;
  absolute: string;
  stats: Pick<Stats, 'size' | 'mtimeMs' | 'ctimeMs'>;
  /** The same for as long as the file is. Missing when the file has only just changed. */
  stamp: string | undefined;
  /** An unsaved record, which is in no file: it has no `absolute`, and of `stats` only the size. */
  bytes?: Buffer;
}

/** Readers see the whole file or none of it, even if this process is killed or another writes it too. */
export function writeAtomically(file: string, data: string | Uint8Array): void {
  const partial = `${file}.${randomUUID()}.partial`;
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(partial, data);
  renameSync(partial, file);
}

export function hashOf(data: string | Uint8Array): string {
  return createHash('sha256').update(data).digest('hex').slice(0, 32);
}

/** Every file under `folder`, as sorted paths relative to it, with forward slashes. */
export function filesUnder(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.relative(folder, path.join(entry.parentPath, entry.name)).split(path.sep).join('/'))
    .sort();
}

/** Whether `inner` is `outer` or lies under it. */
export function isWithin(outer: string, inner: string): boolean {
  const relative = path.relative(outer, inner);
  return relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative);
}

/** Recognises, from a file's first bytes, a file that stands where the real one should be. */
export function placeholderFault(head: string): Fault | undefined {
  if (head === '') return { message: 'This file is empty.', hint: 'Upload it again from the original.' };
  if (!head.startsWith('version https://git-lfs')) return undefined;
  return {
    message: 'This is a Git LFS pointer, not the file itself.',
    hint: 'Run "git lfs pull", or upload the real file in its place.',
  };
}

/** Lends `work` a new, empty folder, whose path starts with `prefix`. A relative one is among the system's own. */
export async function withTempFolder<Result>(
  prefix: string,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(path.resolve(tmpdir(), prefix));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** The nearest folder, from `folder` upwards, that has a `.git`. */
export function checkoutAround(folder: string): string | undefined {
  if (existsSync(path.join(folder, '.git'))) return folder;
  return folder === path.dirname(folder) ? undefined : checkoutAround(path.dirname(folder));
}
