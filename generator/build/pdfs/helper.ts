// The libraries for PDFs are loaded only in processes of their own, each of which takes one question at a time.
import { fork, type Serializable } from 'node:child_process';
import path from 'node:path';
import { packageRoot } from '../../common/package-root.ts';
import { helperEnvironment } from '../../common/spawner.ts';

export type Ask<Answer> = (question: Serializable) => Promise<Answer>;

type Script = 'reader-process.js' | 'indexer-process.js';

interface Helper {
  ask: Ask<unknown>;
  stop(): void;
}

function start(script: Script): Helper {
  const child = fork(path.join(packageRoot, 'generator/build/pdfs', script), {
    execArgv: [],
    env: helperEnvironment(),
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const ended = new Promise<never>((_, reject) => {
    child.on('error', reject).on('exit', (code, signal) => reject(new Error(`${script} stopped (${signal ?? code}).`)));
  });
  ended.catch(() => {});
  return {
    ask(question) {
      child.send(question);
      return Promise.race([ended, new Promise((resolve) => child.once('message', resolve))]);
    },
    stop() {
      if (child.connected) child.disconnect();
    },
  };
}

const waiting = new Map<Script, Helper>();

/** Starts both helpers ahead of need, as each takes longer to load than to deal with one PDF. Gives their `stop`. */
export function startHelpersEarly(): () => void {
  for (const script of ['reader-process.js', 'indexer-process.js'] as const) {
    if (!waiting.has(script)) waiting.set(script, start(script));
  }
  return () => {
    for (const helper of waiting.values()) helper.stop();
    waiting.clear();
  };
}

/** Lends `use` one of this folder's scripts. */
export async function withHelper<Answer, Result>(
  script: Script,
  use: (ask: Ask<Answer>) => Promise<Result>,
): Promise<Result> {
  const helper = waiting.get(script) ?? start(script);
  waiting.delete(script);
  return use(helper.ask as Ask<Answer>).finally(helper.stop);
}
