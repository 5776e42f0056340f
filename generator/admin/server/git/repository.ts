import { realpathSync } from 'node:fs';
import { PlainError } from '../../../common/errors.ts';
import { checkoutAround } from '../../../common/files.ts';
import { type Git, GitError, gitIn, lines } from '../../../common/git.ts';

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

/** git is not installed, or the content has no commit. */
export class NoHistory extends PlainError {}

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
      throw new NoHistory(`${needs}, which is not installed. Install git, then try again.`);
    // git has one exit status for no repository and for one that it will not read.
    if (checkoutAround(realpathSync(contentDir))) throw failure;
    throw new NoHistory(
      `${needs}, and ${contentDir} is not in a git repository. In the folder that holds it, type:\n\n  git init\n  ${FIRST_COMMIT}`,
    );
  });
  const [root = '', gitDir = '', commonDir = '', prefix = ''] = places.split('\n');
  if (!(await git(['ls-tree', 'HEAD']).catch(() => ''))) {
    throw new NoHistory(
      `Nothing in ${contentDir} has been committed, so no change could be undone. In ${root}, type:\n\n  ${FIRST_COMMIT}`,
    );
  }

  return { git, root, gitDir, commonDir, prefix, head: () => git(['rev-parse', 'HEAD']) };
}

const UNFINISHED = { MERGE_HEAD: 'merge', CHERRY_PICK_HEAD: 'cherry-pick', REVERT_HEAD: 'revert' };

/** The branch's full name. It throws where a commit could later be lost, or be taken into somebody's unfinished work. */
export async function currentBranch({ git }: Repository): Promise<string> {
  const [branch, found] = await Promise.all([
    git(['rev-parse', '--symbolic-full-name', 'HEAD']),
    git(['cat-file', '--batch-check=found'], { input: Object.keys(UNFINISHED).join('\n') }),
  ]);
  if (branch === 'HEAD') {
    throw new GitError(
      'The checkout is on no branch, as during a rebase. Whoever runs the site must finish that, or type: git switch main',
    );
  }
  const unfinished = Object.values(UNFINISHED)[lines(found).indexOf('found')];
  if (!unfinished) return branch;
  throw new GitError(
    `The checkout is in the middle of a ${unfinished}. Whoever runs the site must finish it, or type: git ${unfinished} --abort`,
  );
}
