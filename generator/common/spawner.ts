// Node starts a program by copying its own process, which stalls one as large as the admin for 15 ms each time, and a
// publish runs git a dozen times. So a small process starts them instead.
import { type ChildProcess, fork } from 'node:child_process';
import path from 'node:path';
import { packageRoot } from './package-root.ts';
import type { Ending, Job } from './run-program.js';

/** With no job, it stops the one of that id. */
export interface Order {
  id: number;
  job?: Job;
}

type Answer = Ending | { failure: { message: string; code?: string | undefined } };

const waiting = new Map<number, (answer: Answer) => void>();
let spawner: ChildProcess | undefined;
let lastId = 0;

/** For a Node process of our own that uses no network. Reading extra certificates would triple its start. */
export function helperEnvironment(): NodeJS.ProcessEnv {
  return { ...process.env, NODE_OPTIONS: undefined, NODE_EXTRA_CA_CERTS: undefined };
}

function start(): ChildProcess {
  const child = fork(path.join(packageRoot, 'generator/common/spawner-process.js'), {
    cwd: packageRoot,
    execArgv: [],
    env: helperEnvironment(),
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    // It must outlive Ctrl-C, to pass on the answers that the admin waits for as it closes.
    detached: process.platform !== 'win32',
  });
  function lost(): void {
    if (spawner !== child) return;
    spawner = undefined;
    for (const answer of waiting.values()) answer({ status: null, stdout: Buffer.of(), stderr: Buffer.of() });
  }
  child.on('message', ({ id, ...answer }: Answer & { id: number }) => waiting.get(id)?.(answer));
  return child.on('error', lost).on('exit', lost);
}

/** As `runProgram`. */
export async function runInSpawner(job: Job, signal?: AbortSignal): Promise<Ending> {
  signal?.throwIfAborted();
  spawner ??= start();
  const [child, id] = [spawner, ++lastId];
  const stop = (): unknown => child.send({ id } satisfies Order);
  signal?.addEventListener('abort', stop);
  for (const handle of [child, child.channel]) handle?.ref();
  const answer = await new Promise<Answer>((resolve) => {
    waiting.set(id, resolve);
    child.send({ id, job: { ...job, cwd: path.resolve(job.cwd) } } satisfies Order);
  });
  waiting.delete(id);
  signal?.removeEventListener('abort', stop);
  if (waiting.size === 0) for (const handle of [child, child.channel]) handle?.unref();
  signal?.throwIfAborted();
  if ('failure' in answer) throw Object.assign(new Error(), answer.failure);
  return answer;
}
