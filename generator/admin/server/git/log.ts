import { nulSeparated } from '../../../common/git.ts';
import type { Repository } from './repository.ts';
import { type Purpose, readTrailers } from './trailers.ts';

/** A file's contents are named by their blob's id, or null where there is no file. */
export interface FileChange {
  path: string;
  before: string | null;
  after: string | null;
}

export interface LoggedCommit extends Purpose {
  id: string;
  author: string;
  at: string;
  subject: string;
  byHand: boolean;
  changes: FileChange[];
}

const FORMAT = '--format=%x01%H%x00%aN%x00%at%x00%s%x00%(trailers:only,unfold)';
/** A merge is shown by what it changed on the side that made it. */
const SHAPE = ['-z', '--raw', '--no-abbrev', '--no-renames', '--relative', '--diff-merges=first-parent', '--root'];

const blobId = (id = ''): string | null => (/^0*$/.test(id) ? null : id);

function commitOf(entry: string): LoggedCommit {
  const [id = '', author = '', seconds, subject = '', trailers = '', ...raw] = entry.split('\0');
  const changes: FileChange[] = [];
  for (let at = 0; at + 1 < raw.length; at += 2) {
    const [, , before, after] = (raw[at] ?? '').trim().split(' ');
    changes.push({ path: raw[at + 1] ?? '', before: blobId(before), after: blobId(after) });
  }
  const at = new Date(Number(seconds) * 1000).toISOString();
  return { id, author, at, subject, ...readTrailers(trailers), changes };
}

/** Newest first. `choice` is whatever `git log` takes to choose commits, and ends with the paths. */
export async function readLog({ git }: Repository, choice: readonly string[]): Promise<LoggedCommit[]> {
  const output = await git(['log', FORMAT, ...SHAPE, '--full-history', '--date-order', ...choice]);
  return output.split('\x01').slice(1).map(commitOf);
}

/**
 * Any number of blobs from one process, by id or as `COMMIT:PATH`. One that does not exist is left out. They are as git
 * stores them: use `readAsCheckedOut` for bytes that go back into the content.
 */
export async function readBlobs({ git }: Repository, names: readonly string[]): Promise<Map<string, Buffer>> {
  const blobs = new Map<string, Buffer>();
  if (names.length === 0) return blobs;
  const output = await git.bytes(['cat-file', '--batch'], { input: names.map((name) => `${name}\n`).join('') });
  let at = 0;
  for (const name of names) {
    const start = output.indexOf('\n', at) + 1;
    const [, size] = /^\w+ \w+ (\d+)\n$/.exec(output.toString('latin1', at, start)) ?? [];
    if (size) blobs.set(name, output.subarray(start, start + Number(size)));
    at = size ? start + Number(size) + 1 : start;
  }
  return blobs;
}

/** The content files that a commit had in a folder, at any depth, each with its blob's id. */
export async function filesAt({ git }: Repository, commit: string, folder: string): Promise<Map<string, string>> {
  const lines = nulSeparated(await git(['ls-tree', '-r', '-z', commit, '--', `${folder}/`]));
  return new Map(lines.map((line) => [line.slice(line.indexOf('\t') + 1), line.split(/\s/)[2] ?? '']));
}
