// PDF_PAGES sets the smaller of the two sizes, for a quick trial.
import { readdirSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { launchChromium } from '../support/chromium.ts';
import { makeTextPdf } from '../support/pdf.ts';
import { writeFiles } from '../support/temp.ts';
import { copyOfContent, withServer } from './real-site.ts';
import { timeBuild, timeRebuild } from './timing.ts';
import { received } from './weight.ts';

const PAGES = Number(process.env.PDF_PAGES ?? 2000);
const QUERIES = ['asbestos', 'negative air pressure'];

const TRADE = 'asbestos work air lead mould sample pressure enclosure negative worker'.split(' ');
const SYLLABLES = 'ba con de fi gra hu in jo ka le men no or pre qua ri ste tu ul ver wo xy ya zen'.split(' ');
const VOCABULARY = 30_000;

/** 400 words, a few of them very common and most rare, as in real prose. The trade's words are the commonest. */
function pageOfText(random) {
  const words = Array.from({ length: 400 }, () => {
    const rank = Math.floor(10 * (VOCABULARY / 10) ** random()) - 10;
    return (
      TRADE[rank] ?? [...((rank * 7919) % 331_776).toString(24)].map((digit) => SYLLABLES[parseInt(digit, 24)]).join('')
    );
  });
  return words.map((word, place) => word + (place % 10 === 9 ? '\n' : ' ')).join('');
}

/** Half the pages are in guidelines of 50, a quarter in documents of 10, and a quarter in minutes of 5. */
function contentWith(pages) {
  let seed = 1;
  const random = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
  const contentDir = copyOfContent();
  // Resizing photos would be most of the cold build.
  writeFiles(contentDir, { galleries: null, slider: null });
  const add = (share, length, record) => {
    for (let n = 0; n < (pages * share) / length; n++) {
      const [name, ending, text] = record(n);
      writeFiles(contentDir, {
        [name + ending]: text,
        [`${name}.pdf`]: makeTextPdf(Array.from({ length }, () => pageOfText(random))),
      });
    }
  };
  add(0.5, 50, (n) => [`guidelines/g${n}`, '.md', `---\ntitle: Guideline ${n}\nlabel: G${n}\n---`]);
  add(0.25, 10, (n) => [`documents/d${n}`, '.yaml', `title: Paper ${n}\ndate: 2020\nfile: d${n}.pdf`]);
  add(0.25, 5, (n) => {
    const date = new Date(Date.UTC(2020, 11, 1 - 7 * n)).toISOString().slice(0, 10);
    return [`minutes/${date}`, '.yaml', `date: ${date}`];
  });
  return contentDir;
}

/** How many cache entries of each ending `work` writes. */
async function entriesWrittenBy(contentDir, work) {
  const folder = path.join(contentDir, '../.cache/pdfs');
  const stamps = () => readdirSync(folder).map((name) => `${statSync(path.join(folder, name)).mtimeMs} ${name}`);
  const before = new Set(stamps());
  const result = await work();
  const written = stamps().filter((stamp) => !before.has(stamp));
  return { result, count: (ending) => written.filter((stamp) => stamp.endsWith(ending)).length };
}

async function firstSearches(contentDir) {
  const browser = await launchChromium();
  const sizes = await withServer(['serve'], path.dirname(contentDir), async (url) => {
    const all = [];
    for (const query of QUERIES) {
      const search = async (page) => {
        await page.locator('.search-page').first().scrollIntoViewIfNeeded();
        await page.waitForSelector('.search-page mark');
      };
      all.push((await received(browser, `${url}search?q=${encodeURIComponent(query)}`, search)).all);
    }
    return all;
  });
  await browser.close();
  return sizes;
}

export async function measure() {
  const rows = [];
  for (const pages of [PAGES, PAGES * 10]) {
    const contentDir = contentWith(pages);
    const row = (name, value, unit = '') => rows.push({ name: `${pages} pages: ${name}`, value, unit });
    row('cold build', (await timeBuild(contentDir)).seconds, 's');
    for (const [place, size] of (await firstSearches(contentDir)).entries()) {
      row(`first search for "${QUERIES[place]}", everything`, size, 'kB');
    }
    const unchanged = await entriesWrittenBy(contentDir, () => timeBuild(contentDir));
    row('rebuild with no change', unchanged.result.seconds, 's');
    row('PDFs read or shards indexed by it', unchanged.count('.text') + unchanged.count('.shard'));
    const added = await entriesWrittenBy(contentDir, () => timeRebuild(contentDir));
    row('rebuild after one minutes file, index included', added.result, 's');
    row('PDFs read by it', added.count('.text') / 5);
    row('shards indexed by it, of three', added.count('.shard') / 5);
    rmSync(path.dirname(contentDir), { recursive: true });
  }
  return rows;
}
