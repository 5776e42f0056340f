// Starts programs for `spawner.ts`, and ends once that has gone and they have finished. Node runs this file as it stands.
import { runProgram } from './run-program.js';

/** @type {Map<number, AbortController>} */
const running = new Map();

process.on('message', async (/** @type {import('./spawner.ts').Order} */ { id, job }) => {
  if (!job) return running.get(id)?.abort();
  const stopper = new AbortController();
  running.set(id, stopper);
  const answer = await runProgram(job, stopper.signal).catch(({ message, code }) => ({ failure: { message, code } }));
  running.delete(id);
  process.send?.({ id, ...answer }, () => {});
});
