import path from 'node:path';
import { runCli } from '../support/cli.ts';
import { makePdf } from '../support/media.ts';
import { writeFiles } from '../support/temp.ts';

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
  const [, photos, resized, peak] = /(\d+) photos \((\d+) newly resized.*peak (\d+)/s.exec(stdout).map(Number);
  return { seconds, photos, resized, mebibytes: peak / 1024 };
}

/** The median of five builds, each after one more minutes file. */
export async function timeRebuild(contentDir) {
  const times = [];
  for (let day = 11; day <= 15; day++) {
    const date = `2099-01-${day}`;
    writeFiles(contentDir, { [`minutes/${date}.yaml`]: `date: ${date}`, [`minutes/${date}.pdf`]: makePdf(date) });
    times.push((await timeBuild(contentDir)).seconds);
  }
  return median(times);
}
