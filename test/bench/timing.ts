import { readFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { runCli, startCli } from '../support/cli.ts';
import { writeFiles } from '../support/temp.ts';
import { minutesFiles } from './scaled-content.ts';

const REPORT_MEMORY = `process.on('exit', () => console.log('peak ' + process.resourceUsage().maxRSS))`;

export function median(numbers) {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
}

/** One run of the real program, from start to exit, with its output and cache beside `contentDir`. */
export async function timeBuild(contentDir) {
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(REPORT_MEMORY)}` };
  const started = performance.now();
  const { status, stdout, stderr } = await runCli(['build'], { cwd: path.dirname(contentDir), env });
  const seconds = (performance.now() - started) / 1000;
  if (status !== 0) throw new Error(stderr);
  const summary = stdout.replaceAll(',', '');
  const [, photos, resized, peak] = /(\d+) photos \((\d+) newly resized.*peak (\d+)/s.exec(summary).map(Number);
  return { seconds, photos, resized, mebibytes: peak / 1024 };
}

/** The median of five builds, each after one more minutes file. */
export async function timeRebuild(contentDir) {
  const times = [];
  for (let day = 11; day <= 15; day++) {
    writeFiles(contentDir, minutesFiles(`2099-01-${day}`));
    times.push((await timeBuild(contentDir)).seconds);
  }
  return median(times);
}

/** The median seconds from a new minutes file until `build --watch` has checked the site and swapped it in. */
export async function timeWatchedRebuild(contentDir, cacheDir = '.cache') {
  const cwd = path.dirname(contentDir);
  const { child, output, waitFor, finished } = startCli(['build', '--watch', '--cache', cacheDir], { cwd });
  await waitFor(/Watching/);
  const times = [];
  for (let day = 11; day <= 19; day++) {
    // Nobody adds minutes twice in a second.
    await sleep(2500);
    const date = `2098-01-${day}`;
    const started = performance.now();
    output.stdout = '';
    writeFiles(contentDir, minutesFiles(date));
    await waitFor(/Built/);
    times.push((performance.now() - started) / 1000);
    const page = readFileSync(path.join(cwd, 'dist/board-meeting-minutes/index.html'), 'utf8');
    if (!page.includes(`${date}.pdf`)) throw new Error(`The minutes of ${date} were not published.`);
  }
  child.kill();
  await finished;
  return median(times);
}
