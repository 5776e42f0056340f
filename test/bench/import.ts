import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { manyMembers } from '../directory/many-members.ts';
import { runCli } from '../support/cli.ts';
import { makeContent, SHARED_CACHE } from '../support/site.ts';

const SIZES = [500, 1000, 2000];

/** The seconds that one run of the real program takes, from start to exit. */
async function timed(contentDir, expected, ...args) {
  const started = performance.now();
  const { stdout, stderr } = await runCli([...args, '--content', contentDir, '--cache', SHARED_CACHE]);
  if (!stdout.includes(expected)) throw new Error(`Expected "${expected}": ${stdout.slice(-300)}${stderr.slice(-300)}`);
  return (performance.now() - started) / 1000;
}

async function timesFor(count) {
  const contentDir = makeContent(manyMembers(count));
  const file = path.join(path.dirname(contentDir), 'roster.csv');
  await timed(contentDir, 'Wrote', 'export-members', file);
  const unchanged = await timed(contentDir, `${count} unchanged`, 'import-members', file);
  writeFileSync(file, readFileSync(file, 'utf8').replaceAll('555-0100', '555-0199'));
  return { unchanged, 'all changed': await timed(contentDir, `${count} changed`, 'import-members', file) };
}

/** One member in five has three rows. Growth that is linear takes at most four times as long for four times as many. */
export async function measure(sizes = SIZES): Promise<{ name: string; value: number; unit: string }[]> {
  const times = [];
  for (const count of sizes) times.push(await timesFor(count));
  return ['unchanged', 'all changed'].flatMap((kind) => [
    ...sizes.map((count, at) => ({ name: `Import ${count} members, ${kind}`, value: times[at][kind], unit: 's' })),
    { name: `${sizes.at(-1)} against ${sizes[0]}, ${kind}`, value: times.at(-1)[kind] / times[0][kind], unit: '×' },
  ]);
}
