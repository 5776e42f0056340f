import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { PlainError } from '../../../errors.ts';
import { type Git, gitIn } from './run.ts';

export interface Repository {
  /** Runs in the content folder, so that paths are the content's own. */
  git: Git;
  root: string;
  gitDir: string;
  /** Where the branches are. It differs from `gitDir` in a linked worktree. */
  commonDir: string;
  /** The content folder from the root, with a final slash. Empty when it is the root. */
  prefix: string;
  head(): Promise<string>;
}

const FIRST_COMMIT = 'git add .\n  git commit -m "Add the site’s content"';

export async function openRepository(contentDir: string): Promise<Repository> {
  const git = gitIn(contentDir);
  const places = await git([
    'rev-parse',
    '--path-format=absolute',
    '--show-toplevel',
    '--git-dir',
    '--git-common-dir',
    '--show-prefix',
  ]).catch((failure: NodeJS.ErrnoException) => {
    const needs = 'The admin keeps every version in git';
    if (failure.code === 'ENOENT')
      throw new PlainError(`${needs}, which is not installed. Install git, then try again.`);
    if (!failure.message.includes('not a git repository')) throw failure;
    throw new PlainError(
      `${needs}, and ${contentDir} is not in a git repository. In the folder that holds it, type:\n\n  git init\n  ${FIRST_COMMIT}`,
    );
  });
  const [root = '', gitDir = '', commonDir = '', prefix = ''] = places.split('\n');
  if (!(await git(['ls-tree', 'HEAD']).catch(() => ''))) {
    throw new PlainError(
      `Nothing in ${contentDir} has been committed, so no change could be undone. In ${root}, type:\n\n  ${FIRST_COMMIT}`,
    );
  }

  /** Asked for every few seconds, and starting git from a process this large costs tens of milliseconds. */
  async function head(): Promise<string> {
    const ref = (await readFile(path.join(gitDir, 'HEAD'), 'utf8')).replace('ref: ', '').trim();
    const unpacked = await readFile(path.join(commonDir, ref), 'utf8').catch(() => '');
    return unpacked.trim() || git(['rev-parse', 'HEAD']);
  }

  return { git, root, gitDir, commonDir, prefix, head };
}
