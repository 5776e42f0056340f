import { GitError, nulJoined } from '../../../common/git.ts';
import type { LockedIndex } from './index-lock.ts';
import type { Repository } from './repository.ts';
import { messageOf } from './trailers.ts';
import { uncommittedFiles, withScratchIndex } from './working-files.ts';

export interface Author {
  name: string;
  email: string;
}

export const THE_ADMIN: Author = { name: 'The admin', email: 'admin@localhost' };

export function identityOf({ name, email }: Author): Record<string, string> {
  return { GIT_AUTHOR_NAME: name, GIT_AUTHOR_EMAIL: email, GIT_COMMITTER_NAME: name, GIT_COMMITTER_EMAIL: email };
}

/** Commits these content files as they are on disk. Whatever else is changed or staged stays so. */
export function commitFiles(
  repository: Repository,
  index: LockedIndex,
  files: readonly string[],
  author: Author,
  message: string,
): Promise<void> {
  const input = nulJoined(files.map((file) => repository.prefix + file));
  const add = ['update-index', '--add', '--remove', '-z', '--stdin'];
  return index.change(async (shared) => {
    const [parent = '', parentTree] = (await shared(['rev-parse', 'HEAD', 'HEAD^{tree}'])).split('\n');
    const tree = await withScratchIndex(repository, async (own) => {
      await own(['read-tree', parent]);
      await own(add, { input });
      return own(['write-tree']);
    });
    await shared(add, { input });
    // The files are as HEAD has them, as when a commit was made just before a kill.
    if (tree === parentTree) return;
    const env = identityOf(author);
    const commit = await shared(['commit-tree', '-p', parent, tree], { input: message, env });
    await shared(['update-ref', '-m', 'eacc-site: commit', index.branch, commit, parent], { env });
  });
}

/** Gives edits made by hand a commit of their own, before these files are overwritten or removed. */
export async function keepUncommitted(
  repository: Repository,
  index: LockedIndex,
  files: readonly string[],
): Promise<void> {
  const uncommitted = await uncommittedFiles(repository);
  const edited = files.filter((file) => uncommitted.has(file));
  const twice = edited.find((file) => uncommitted.get(file)?.hasTwoVersions);
  if (twice)
    throw new GitError(`${twice} has one edit staged in git and another on disk. Commit them, or take them back.`);
  if (edited.length === 0) return;
  const message = messageOf('Keep edits that were made outside the admin', { action: 'keep' });
  await commitFiles(repository, index, edited, THE_ADMIN, message);
}
