// Run as a process of its own: applies a change set, and is killed just before its nth rename or removal.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { writeTogether } from '../../generator/authoring/journal.ts';

const [root, steps, nth, ending] = process.argv.slice(2);
let calls = 0;
for (const name of ['renameSync', 'rmSync']) {
  const real = fs[name];
  fs[name] = (...args) => (++calls === Number(nth) ? process.kill(process.pid, 'SIGKILL') : real(...args));
}
syncBuiltinESMExports();

async function settle() {
  if (ending === 'fails') throw new Error('The last step failed.');
}

writeTogether(root, JSON.parse(steps), { settle, note: 'Dana' }).catch(() => {});
