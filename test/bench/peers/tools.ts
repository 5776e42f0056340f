import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { filesUnder } from '../../../generator/common/files.ts';
import { packageRoot } from '../../../generator/common/package-root.ts';
import { PHOTOS } from '../scaled-content.ts';
import { peerEnv, plainEnv, WORK } from './install.ts';

export const CONTENT = path.join(WORK, 'content');
export const BILINGUAL = path.join(WORK, 'bilingual');

const folders = (name) => ({ out: path.join(WORK, name, 'dist'), cache: path.join(WORK, name, '.cache') });
const peer = (name, ...command) => ({ ...folders(name), command, cwd: path.join(WORK, name), env: peerEnv });
const here = (name, ...command) => ({ ...folders(name), command, cwd: packageRoot, env: plainEnv });
const ours = (name, content, ...command) =>
  here(name, ...command, '--content', content, '--out', folders(name).out, '--cache', folders(name).cache);

export const TOOLS = {
  ours: ours('ours', CONTENT, 'npm', 'run', '-s', 'build', '--'),
  french: ours('french', BILINGUAL, 'npm', 'run', '-s', 'build', '--'),
  /** Started directly, as the peers are. */
  oursDirectly: ours('directly', CONTENT, process.execPath, 'generator/launch.js', 'build'),
  sharp: here(
    'sharp',
    process.execPath,
    'test/bench/peers/sharp-alone.js',
    `${CONTENT}/galleries`,
    folders('sharp').out,
  ),
  eleventy: peer('eleventy', 'node_modules/.bin/eleventy', '--quiet'),
  astro: peer('astro', 'node_modules/.bin/astro', 'build', '--silent'),
  hugo: peer('hugo', 'hugo', 'build', '--cacheDir', `${folders('hugo').cache}/files`),
};

/** One build under GNU time. It throws if the tool left work undone. */
export function timeTool({ command, cwd, env, out }) {
  const report = path.join(WORK, 'time.txt');
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync('time', ['-o', report, '-f', '%M', ...command], { cwd, env });
  const seconds = (performance.now() - started) / 1000;
  if (status !== 0) throw new Error(`${command.join(' ')} failed:\n${stdout}${stderr}`);
  const count = (folder, ending) => filesUnder(folder).filter((file) => file.endsWith(ending)).length;
  const pdfs = out === TOOLS.sharp.out ? 0 : count(path.join(CONTENT, 'minutes'), '.pdf');
  if (count(out, '.webp') < PHOTOS * 3 || count(out, '.pdf') < pdfs) throw new Error(`Files are missing from ${out}.`);
  return { seconds, mebibytes: Number(readFileSync(report, 'utf8')) / 1024 };
}

export function timeCold(tool) {
  for (const folder of [
    tool.out,
    tool.cache,
    ...['.astro', '.dist.next'].map((name) => path.join(tool.out, '..', name)),
  ])
    rmSync(folder, { recursive: true, force: true });
  return timeTool(tool);
}
