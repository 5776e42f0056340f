import { PlainError } from './errors.ts';
import { runProgram } from './run-program.js';

export class GitError extends PlainError {}

export interface GitOptions {
  input?: string;
  env?: Record<string, string>;
  timeoutMs?: number;
  signal?: AbortSignal;
}

export interface Git {
  /** Resolves to the output, less its last line break. */
  (args: readonly string[], options?: GitOptions): Promise<string>;
  bytes(args: readonly string[], options?: GitOptions): Promise<Buffer>;
  succeeds(args: readonly string[], options?: GitOptions): Promise<boolean>;
}

// Nobody is at the terminal to type a password or unlock a key, and staff's file names are never patterns.
const ENVIRONMENT = { GIT_TERMINAL_PROMPT: '0', GIT_LITERAL_PATHSPECS: '1', GIT_OPTIONAL_LOCKS: '0', LC_ALL: 'C' };
/** Those that the admin's commands can set off. */
const HOOKS =
  'pre-commit prepare-commit-msg commit-msg post-commit pre-merge-commit post-merge pre-rebase post-rewrite post-checkout pre-push pre-auto-gc post-index-change reference-transaction';
const SETTINGS = [
  'commit.gpgsign=false',
  'log.showSignature=false',
  // Photos and PDFs are compressed already, and git compresses the rest when it packs or pushes.
  'core.looseCompression=0',
  // The log of a remote's branch is how a purged commit is told from an unpushed one.
  'core.logAllRefUpdates=true',
  'core.hooksPath=/dev/null',
  'core.fsmonitor=',
  // Newer versions of git also take hooks from their settings.
  ...HOOKS.split(' ').map((hook) => `hook.${hook}.enabled=false`),
];

let run = runProgram;

/** For the whole process. The timer's updater keeps the default, since it must work as one file. */
export function runGitWith(runner: typeof runProgram): void {
  run = runner;
}

export function gitIn(cwd: string, always: GitOptions['env'] = {}, settings: readonly string[] = []): Git {
  const options = [...SETTINGS, ...settings].flatMap((setting) => ['-c', setting]);

  async function bytes(args: readonly string[], { input, env, timeoutMs, signal }: GitOptions = {}): Promise<Buffer> {
    const environment = { ...process.env, ...ENVIRONMENT, ...always, ...env };
    const job = { program: 'git', args: [...options, ...args], cwd, env: environment, input, timeout: timeoutMs };
    const { status, stdout: output, stderr: complaint } = await run(job, signal);
    if (status === null) throw new GitError(`git ${args[0]} was stopped before it had finished.`);
    if (status === 0) return output;
    // A remote's address may hold a password.
    throw new GitError(
      (complaint.length > 0 ? complaint : output)
        .toString()
        .trim()
        .replace(/\/\/[^/\s]*@/g, '//'),
    );
  }

  const text = async (args: readonly string[], options?: GitOptions): Promise<string> =>
    (await bytes(args, options)).toString().replace(/\n$/, '');

  const succeeds = (args: readonly string[], options?: GitOptions): Promise<boolean> =>
    bytes(args, options).then(
      () => true,
      (failure) => (failure instanceof GitError ? false : Promise.reject(failure)),
    );

  return Object.assign(text, { bytes, succeeds });
}

/** The items of output that was asked for with `-z`. */
export function nulSeparated(output: string): string[] {
  return output.split('\0').filter(Boolean);
}

/** Input for a command that was given `-z`. */
export function nulJoined(items: readonly string[]): string {
  return items.map((item) => `${item}\0`).join('');
}

export function lines(output: string): string[] {
  return output.split('\n').filter(Boolean);
}
