// JavaScript, because `spawner-process.js` is run as it stands.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';

/**
 * @typedef {object} Job
 * @property {string} program
 * @property {readonly string[]} args
 * @property {string} cwd
 * @property {NodeJS.ProcessEnv} env
 * @property {string | undefined} [input]
 * @property {number | undefined} [timeout]
 */

/** @typedef {{ status: number | null, stdout: Buffer, stderr: Buffer }} Ending `status` is null when it was stopped. */

/**
 * Rejects only if the program cannot be started, or `signal` has aborted it.
 * @param {Job} job
 * @param {AbortSignal} [signal]
 * @returns {Promise<Ending>}
 */
export async function runProgram({ program, args, input, ...options }, signal) {
  // Ctrl-C then lets it finish, where git would leave a lock or half a checkout behind.
  const detached = process.platform !== 'win32';
  const child = spawn(program, args, { ...options, signal, detached, windowsHide: true });
  child.stdin.on('error', () => {}).end(input);
  const output = Promise.all([buffer(child.stdout), buffer(child.stderr)]);
  output.catch(() => {});
  try {
    const [status] = await once(child, 'exit');
    const [stdout, stderr] = status === null ? [Buffer.of(), Buffer.of()] : await output;
    return { status, stdout, stderr };
  } finally {
    // A helper such as ssh may outlive a program that was stopped, and hold its pipes open.
    for (const pipe of [child.stdout, child.stderr]) pipe.destroy();
  }
}
