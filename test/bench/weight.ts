import { launchChromium } from '../support/chromium.ts';
import { PHONE } from '../support/visitor.ts';
import { SAMPLE_PAGES, withRealSite } from './real-site.ts';

const WIDGET_PAGES = {
  slider: '',
  gallery: SAMPLE_PAGES['76-photo gallery'],
  form: 'contact-us',
  directory: 'members',
  search: 'search',
};

/** Kilobytes received by a phone with an empty cache that takes only gzip, once `act` is done. */
export async function received(browser, url, act = () => {}) {
  const page = await browser.newPage({
    ...PHONE,
    deviceScaleFactor: 3,
    extraHTTPHeaders: { 'Accept-Encoding': 'gzip' },
  });
  await page.goto(url);
  await act(page);
  await page.waitForLoadState('networkidle');
  const entries = await page.evaluate(() =>
    performance.getEntries().map(({ name, encodedBodySize = 0 }) => [name, encodedBodySize]),
  );
  await page.close();
  const total = (pattern) => entries.reduce((sum, [name, bytes]) => sum + (pattern.test(name) ? bytes / 1000 : 0), 0);
  return { all: total(/./), scripts: total(/\.js$/) };
}

export function measure() {
  return withRealSite(async (url) => {
    const browser = await launchChromium();
    const read = await received(browser, url + SAMPLE_PAGES['member list'], (page) =>
      page.locator('footer').last().scrollIntoViewIfNeeded(),
    );
    const rows = [
      { name: 'First view of the home page, everything', value: (await received(browser, url)).all, unit: 'kB' },
      { name: 'JavaScript to read a page down to its footer', value: read.scripts, unit: 'kB' },
    ];
    for (const [name, address] of Object.entries(WIDGET_PAGES)) {
      const { scripts } = await received(browser, url + address, async (page) => {
        await page.locator(`[data-island="${name}"] :is(input, a):visible`).first().tap();
        await page.waitForSelector(`[data-island="${name}"][data-ready]`);
      });
      rows.push({ name: `JavaScript with the ${name} widget in use`, value: scripts, unit: 'kB' });
    }
    await browser.close();
    return rows;
  });
}
