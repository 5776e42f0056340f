// Starts programs for `spawner.ts`, and ends once that has gone and they have finished. Node runs this file as it stands.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';

/** @type {Map<number, import('node:child_process').ChildProcess>} */
const running = new Map();

/** @param {number} id @param {import('./spawner.ts').Job} job @returns {Promise<import('./spawner.ts').Ending>} */
async function run(id, { program, args, input, ...options }) {
  const child = spawn(program, args, { ...options, windowsHide: true });
  running.set(id, child);
  child.stdin.on('error', () => {}).end(input);
  const output = Promise.all([buffer(child.stdout), buffer(child.stderr)]);
  output.catch(() => {});
  const [status] = await once(child, 'exit').finally(() => running.delete(id));
  // A helper such as ssh may outlive a program that was stopped, and hold its pipes open.
  if (status === null) for (const pipe of [child.stdout, child.stderr]) pipe.destroy();
  const [stdout, stderr] = status === null ? [Buffer.alloc(0), Buffer.alloc(0)] : await output;
  return { status, stdout, stderr };
}

process.on('message', async (/** @type {import('./spawner.ts').Order} */ { id, job }) => {
  if (!job) return running.get(id)?.kill();
  const answer = await run(id, job).catch(({ message, code }) => ({ failure: { message, code } }));
  process.send?.({ id, ...answer }, () => {});
});
