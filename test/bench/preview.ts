import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchChromium } from '../support/chromium.ts';
import { runCli } from '../support/cli.ts';
import { writeFiles } from '../support/temp.ts';
import { copyOfContent, withServer } from './real-site.ts';
import { median } from './timing.ts';

const SAVES = 9;
/** A person does not save twice in a second. */
const PAUSE_MS = 2000;

/** Seconds from start to the first page, and the median milliseconds from a save to its paint. */
export async function timeSaves(contentDir, cacheDir = '.cache') {
  const save = (words) => writeFiles(contentDir, { 'pages/bench.md': `---\ntitle: Bench\n---\n${words}` });
  save('Start');
  await runCli(['--help']);

  const started = performance.now();
  return withServer(['dev', '--cache', cacheDir], path.dirname(contentDir), async (url) => {
    await (await fetch(url)).text();
    const firstAnswer = (performance.now() - started) / 1000;

    const browser = await launchChromium();
    const page = await browser.newPage();
    await page.goto(`${url}bench`);
    const times = [];
    for (let n = 0; n < SAVES; n++) {
      await sleep(PAUSE_MS);
      const savedAt = Date.now();
      save(`Version ${n}`);
      await page.getByText(`Version ${n}`).waitFor();
      // By the page's own clock, so that the time this script takes to notice is left out.
      const paint = await page.waitForFunction(() => {
        const [entry] = performance.getEntriesByName('first-contentful-paint');
        return entry && performance.timeOrigin + entry.startTime;
      });
      times.push((await paint.jsonValue()) - savedAt);
    }
    await browser.close();
    return { firstAnswer, painted: median(times) };
  });
}

export async function measure() {
  const { firstAnswer, painted } = await timeSaves(copyOfContent());
  return [
    { name: 'Start to the home page, on a cold cache', value: firstAnswer, unit: 's' },
    { name: `Save to the new page painted in Chromium (median of ${SAVES})`, value: painted, unit: 'ms' },
  ];
}
