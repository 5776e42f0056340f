import { withTempFolder, writeAtomically } from '../../../common/files.ts';
import { type Git, gitIn, nulSeparated } from '../../../common/git.ts';
import { type Author, identityOf, THE_ADMIN } from './commit.ts';
import type { Repository } from './repository.ts';
import { messageOf } from './trailers.ts';

export type Side = 'here' | 'remote';

/** Somebody's choice for each file in a conflict, by its path from the repository's root. */
export interface Settlement {
  keep: Record<string, Side>;
  author: Author;
}

export type Combined = { commit: string } | { conflicts: string[] };

const SCRATCH_SETTINGS = [
  'core.sparseCheckout=true',
  'core.sparseCheckoutCone=false',
  'rebase.updateRefs=false',
  'rerere.enabled=false',
];

/**
 * A worktree with no files in it, so that the checkout which the site is built from is never in the middle of a rebase
 * and never holds conflict markers. Unlike a clone, it can be made of a shallow or partial repository.
 */
function inScratch(repository: Repository, commit: string, work: (git: Git) => Promise<Combined>): Promise<Combined> {
  return withTempFolder('eacc-rebase-', async (scratch) => {
    const git = gitIn(scratch, { GIT_LFS_SKIP_SMUDGE: '1' }, SCRATCH_SETTINGS);
    try {
      await repository.git(['worktree', 'add', '--quiet', '--detach', '--no-checkout', scratch, commit]);
      const patterns = await git(['rev-parse', '--path-format=absolute', '--git-path', 'info/sparse-checkout']);
      writeAtomically(patterns, '.gitattributes\n');
      await git(['reset', '--quiet', '--hard']);
      return await work(git);
    } finally {
      await repository.git.succeeds(['worktree', 'remove', '--force', scratch]);
    }
  });
}

/** Runs a rebase or a merge, and resolves to the files at which it stopped. */
async function conflictsOf(git: Git, args: readonly string[], author: Author): Promise<string[]> {
  try {
    await git(args, { env: identityOf(author) });
    return [];
  } catch (failure) {
    const conflicts = nulSeparated(await git(['diff', '--name-only', '-z', '--diff-filter=U']));
    if (conflicts.length === 0) throw failure;
    return conflicts;
  }
}

/** Puts the commits made here since `base` after the remote's. */
export function replay(
  repository: Repository,
  { here, remote }: Record<Side, string>,
  base: string,
): Promise<Combined> {
  return inScratch(repository, here, async (git) => {
    const conflicts = await conflictsOf(git, ['rebase', '--onto', remote, base], THE_ADMIN);
    return conflicts.length > 0 ? { conflicts } : { commit: await git(['rev-parse', 'HEAD']) };
  });
}

/** A merge, unlike a replay, keeps the version that was not chosen in the history. */
export function merge(repository: Repository, sides: Record<Side, string>, settlement?: Settlement): Promise<Combined> {
  const author = settlement?.author ?? THE_ADMIN;
  return inScratch(repository, sides.here, async (git) => {
    // With renames followed, a conflict could be about a path that one side never had.
    const conflicts = await conflictsOf(git, ['merge', '--no-commit', '--no-ff', '-Xno-renames', sides.remote], author);
    for (const file of conflicts) {
      const side = settlement?.keep[file];
      if (!side) return { conflicts };
      await git(['reset', '--quiet', sides[side], '--', file]);
    }
    const message = messageOf('Combine changes made here and elsewhere', { action: 'merge' });
    await git(['commit', '-m', message], { env: identityOf(author) });
    return { commit: await git(['rev-parse', 'HEAD']) };
  });
}
