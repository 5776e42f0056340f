import lighthouse from 'lighthouse';
import { launchChromium } from '../support/chromium.ts';
import { freePort } from '../support/port.ts';
import { SAMPLE_PAGES, withRealSite } from './real-site.ts';
import { median } from './timing.ts';

const CATEGORIES = ['performance', 'accessibility', 'best-practices', 'seo'];
const RUNS = 3;

/** Lighthouse's default: a mid-range phone on slow 4G. */
export function measure() {
  return withRealSite(async (url) => {
    const port = await freePort();
    const browser = await launchChromium([`--remote-debugging-port=${port}`]);
    const rows = [];
    for (const [name, address] of Object.entries(SAMPLE_PAGES)) {
      const reports = [];
      for (let run = 0; run < RUNS; run++)
        reports.push((await lighthouse(url + address, { port, onlyCategories: CATEGORIES })).lhr);
      for (const category of CATEGORIES) {
        rows.push({
          name: `${name}: ${category}`,
          value: 100 * median(reports.map((report) => report.categories[category].score)),
          unit: '',
        });
      }
      const shifts = reports.map((report) => report.audits['cumulative-layout-shift'].numericValue);
      rows.push({ name: `${name}: layout shift`, value: Math.max(...shifts), unit: '' });
    }
    await browser.close();
    return rows;
  });
}
