// A file in the checkout may differ from its blob: git converts line endings, and LFS keeps only a pointer.

import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { withTempFolder } from '../../../common/files.ts';
import { type Git, gitIn, nulJoined, nulSeparated } from '../../../common/git.ts';
import type { Repository } from './repository.ts';

/** `path` is from the content folder, and decides which conversions apply. */
export interface StoredFile {
  path: string;
  blob: string;
}

/** `git` runs at the root, on an empty index that nobody else sees. */
export function withScratchIndex<Result>(
  { root }: Repository,
  work: (git: Git, scratch: string) => Promise<Result>,
): Promise<Result> {
  return withTempFolder('eacc-index-', (scratch) =>
    work(gitIn(root, { GIT_INDEX_FILE: path.join(scratch, 'index') }), scratch),
  );
}

/** The bytes that a checkout would give each file, by its blob's id. */
export function readAsCheckedOut(repository: Repository, files: readonly StoredFile[]): Promise<Map<string, Buffer>> {
  // `cat-file --batch --filters` states the size before conversion, so its output cannot be split.
  return withScratchIndex(repository, async (git, scratch) => {
    const found = new Map<string, Buffer>();
    const folder = path.join(scratch, 'files');
    for (let left = files; left.length > 0; left = left.filter(({ blob }) => !found.has(blob))) {
      // An index holds one version of a path at a time.
      const round = [...new Map(left.map((file) => [repository.prefix + file.path, file.blob]))];
      const input = nulJoined(round.map(([file, blob]) => `100644 ${blob}\t${file}`));
      await git(['update-index', '-z', '--index-info'], { input });
      await git(['checkout-index', '--all', '--force', `--prefix=${folder}/`]);
      for (const [file, blob] of round) found.set(blob, await readFile(path.join(folder, file)));
    }
    return found;
  });
}

/** The blob that each content file would be committed as, if it exists. Compare these with the history, not bytes. */
export function blobsOnDisk(repository: Repository, files: readonly string[]): Promise<Map<string, string>> {
  const wanted = new Map(files.map((file) => [repository.prefix + file, file]));
  return withScratchIndex(repository, async (git) => {
    // Whether line endings are converted depends on those that the file was committed with.
    await git(['read-tree', 'HEAD']);
    await git(['update-index', '--add', '--remove', '--info-only', '-z', '--stdin'], {
      input: nulJoined([...wanted.keys()]),
    });
    const entries = nulSeparated(await git(['ls-files', '--stage', '-z'])).flatMap((line) => {
      const file = wanted.get(line.slice(line.indexOf('\t') + 1));
      return file ? [[file, line.split(' ')[1] ?? ''] as const] : [];
    });
    return new Map(entries);
  });
}

/** The content files that differ from the newest commit, new and ignored ones included. */
export async function uncommittedFiles({ git, prefix }: Repository): Promise<Map<string, { hasTwoVersions: boolean }>> {
  const status = ['status', '--porcelain', '-z', '--no-renames', '--untracked-files=all', '--ignored', '--', '.'];
  const lines = nulSeparated(await git(status));
  return new Map(
    lines.map((line) => [line.slice(3 + prefix.length), { hasTwoVersions: /^([AM][MD]|U.|.U|AA)/.test(line) }]),
  );
}
