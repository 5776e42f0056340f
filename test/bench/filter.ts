import { startServer } from '../../runtime/server/server.ts';
import { manyMembers } from '../directory/many-members.ts';
import { launchChromium } from '../support/chromium.ts';
import { buildSite, tempDir } from '../support/site.ts';

const ROUNDS = 3;
const erase = (count) => Array(count).fill('Backspace');

/** Narrows to a few and widens to all, then goes from all to none and back, which are the costliest steps. */
const KEYS = [...'cedar ab', ...erase(8), ...'exq', ...erase(3)];

/**
 * Times each key from its own time stamp to the first task after the next frame, and notes what that frame shows:
 * the new count and the top of the results. In a long list, the cards far below follow over later frames.
 */
const STOPWATCH = `
  addEventListener('keydown', ({ timeStamp }) => (window.keyAt = timeStamp));
  addEventListener('input', () => {
    window.painted = new Promise((resolve) =>
      requestAnimationFrame(() => {
        const count = document.querySelector('.directory-status strong').textContent;
        const cards = document.querySelectorAll('.member-card:not([hidden])').length;
        const report = () => resolve({ count, cards, time: performance.now() - window.keyAt });
        scheduler.postTask(report, { priority: 'user-blocking' });
      }),
    );
  });`;

async function keystrokeTimes(page) {
  await page.locator('.directory-form [name=q]').focus();
  await page.waitForSelector('[data-island=directory][data-ready]');
  await page.evaluate(STOPWATCH);
  const strokes = [];
  for (const key of Array(ROUNDS).fill(KEYS).flat()) {
    // Each query starts from the whole list, so that the key that narrows it has all 3,000 cards to hide.
    const isEmpty = (await page.inputValue('.directory-form [name=q]')) === '';
    if (isEmpty) await page.waitForSelector('.member-cards[aria-busy=false]', { state: 'attached' });
    await page.keyboard.press(key);
    strokes.push(await page.evaluate('window.painted'));
  }
  const [none, all] = strokes.slice(-4);
  if (none.cards !== 0 || all.count !== '3,000 members' || all.cards < 4) {
    throw new Error(`The timed frames did not show their results: ${JSON.stringify([none, all])}`);
  }
  return strokes.map(({ time }) => time).sort((a, b) => a - b);
}

/** Every member is a consultant, so that the category's list holds all 3,000 too. */
export async function measure(): Promise<{ name: string; value: number; unit: string }[]> {
  const { outDir } = await buildSite({ files: manyMembers(3000) });
  const server = await startServer({ outDir, dataDir: tempDir(), port: 0, host: '127.0.0.1', env: {}, log() {} });
  const browser = await launchChromium();
  try {
    const figures = [];
    for (const address of ['members', 'members/consultants']) {
      const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
      await page.goto(server.url + address);
      const times = await keystrokeTimes(page);
      await page.close();
      for (const [which, time] of [
        ['median', times[times.length >> 1]],
        ['slowest', times.at(-1)],
      ]) {
        const name = `Keystroke to painted result, 3,000 members, /${address} (${which})`;
        figures.push({ name, value: Math.round(time), unit: 'ms' });
      }
      const ratio = times.at(-1) / times[times.length >> 1];
      figures.push({ name: `Slowest key against the median, /${address}`, value: ratio, unit: '×' });
    }
    return figures;
  } finally {
    await browser.close();
    await server.close();
  }
}
