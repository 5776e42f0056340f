import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { packageRoot } from '../../generator/common/package-root.ts';

/** A test ends too soon to repay V8's optimizer, and leaves no core idle for the collector's threads. */
export const FRUGAL_FLAGS = ['--no-opt', '--single-threaded-gc', '--initial-old-space-size=300'];

// The benchmarks run the program as users do.
const nodeFlags = process.env.NODE_TEST_CONTEXT ? FRUGAL_FLAGS : [];

/** Starts the real program. `waitFor` resolves to the match once its output matches a pattern. */
export function startCli(args, { cwd = packageRoot, env = {}, input = '', root = packageRoot } = {}) {
  const child = spawn(process.execPath, [...nodeFlags, path.join(root, 'generator/launch.js'), ...args], {
    cwd,
    env: { ...process.env, GITHUB_ACTIONS: '', NODE_TEST_CONTEXT: undefined, ...env },
  });
  child.stdin.on('error', () => {}).end(input);
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
      child.emit('output');
    });
  }
  const finished = once(child, 'close').then(([status]) => ({ status, ...output }));

  async function waitFor(pattern) {
    const ended = finished.then(() => 'ended');
    for (let state; ; state = await Promise.race([once(child, 'output'), ended])) {
      const match = pattern.exec(output.stdout + output.stderr);
      if (match) return match;
      if (state === 'ended') throw new Error(`The program ended without ${pattern}:\n${output.stdout}${output.stderr}`);
    }
  }

  return { child, output, finished, waitFor };
}

/** Resolves to `{ status, stdout, stderr }`. */
export function runCli(args, options) {
  return startCli(args, options).finished;
}
