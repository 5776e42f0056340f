import assert from 'node:assert/strict';
import { readdirSync, readFileSync, statSync, truncateSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { deflateSync, gunzipSync } from 'node:zlib';
import { PDF_LIMITS } from '../../generator/build/pdfs/limits.ts';
import { cachedJson, factsEntry, keyOfPdf, readPdfs, tidyPages } from '../../generator/build/pdfs/read.ts';
import { residentBuilder } from '../../generator/build/resident/builder.ts';
import { filesUnder } from '../../generator/common/files.ts';
import { site as eaccSite } from '../../templates/site.tsx';
import { assertAccessible, useBrowser } from '../support/browser.ts';
import { makeLockedPdf, makeTextPdf } from '../support/pdf.ts';
import { serveSite } from '../support/serve.ts';
import { buildOptions, buildSite, makeContent, tempDir, writeFiles } from '../support/site.ts';
import { PHONE } from '../support/visitor.ts';

const minutes = (date, pages, more = '') => ({
  [`minutes/${date}.yaml`]: `date: ${date}\n${more}`,
  [`minutes/${date}.pdf`]: Array.isArray(pages) ? makeTextPdf(pages) : pages,
});

const contentDir = makeContent({
  'guidelines/zinc.md': '---\ntitle: Zinc Handbook\nlabel: Zinc\neditions:\n  - { pdf: old.pdf, issued: 2001 }\n---',
  'guidelines/old.pdf': makeTextPdf(['Secret superseded text']),
  'guidelines/zinc.pdf': makeTextPdf([
    'A gazebo. Leadership and x.',
    [
      'The left column is about decontam-\nination of a gazebo.',
      'The right one has certiﬁcation and\nquokka-\nproof <b>bins</b>.',
    ],
    'La qualité de l’eau à Montréal.',
    'Gazebo',
    'Gazebo gazebo gazebo, and a quokka.',
    'Gazebo permits',
  ]),
  'documents/memo.yaml': 'title: Memo\ndate: 2020\nfile: memo.pdf',
  'documents/memo.pdf': makeTextPdf(['Cover', 'Paint the gazebo. Marmot.']),
  'pages/extra.md': '---\ntitle: Extra\n---\nRead [the bylaws](bylaws.pdf) and [more](../minutes/2020-03-01.pdf).',
  'pages/bylaws.pdf': makeTextPdf(['Quorum is seven.']),
  ...minutes('2024-05-01', ['Attendance', 'Motion to build a gazebo. Carried.']),
  ...minutes('2025-06-01', ['The gazebo is late.', 'Marmot']),
  ...minutes('2020-01-01', ['Secret draft'], 'draft: true'),
  ...minutes('2020-02-01', ['Secret until later'], 'publish: 2099-01-01'),
  ...minutes('2020-03-01', ['Secret and private', 'Two'], 'search: false'),
  ...minutes('2019-01-01', ['']),
  ...minutes('2019-02-01', makeLockedPdf()),
  ...minutes('2019-03-01', Buffer.from('%PDF-1.4\nnothing more\n%%EOF\n')),
  ...minutes('2019-04-01', Array(PDF_LIMITS.pages + 1).fill('Secret')),
  ...minutes('2019-05-01', ['', ''], 'search: false'),
});
const cacheDir = tempDir();
const site = await buildSite({ contentDir, cacheDir, base: '/eacc/' });
const { url } = await serveSite(site.outDir);
const open = useBrowser();

const everyFile = (folder) =>
  Object.fromEntries(filesUnder(folder).map((file) => [file, readFileSync(path.join(folder, file))]));

/** The page links of the results for a query, once they are all there. */
async function pagesFor(page, query) {
  await page.locator('.site-search [name=q]').fill(query);
  await page.getByRole('status').getByText(`“${query}”`).waitFor();
  const hrefs = await page
    .locator('.search-page a')
    .evaluateAll((links) => links.map((link) => link.getAttribute('href')));
  return hrefs.map((href) => href.replace(/.*\//, ''));
}

test('words are found on their own page: in columns, hyphenated, with ligatures, in French and in attachments', async (t) => {
  const page = await open(t, `${url}search`);
  for (const [query, ...wanted] of [
    ['decontamination', 'zinc#page=2'],
    ['decontam', 'zinc#page=2'],
    ['certification', 'zinc#page=2'],
    ['quokka proof', 'zinc#page=2'],
    ['eau', 'zinc#page=3'],
    ['qualite montreal', 'zinc#page=3'],
    ['gazebo marmot', 'memo.pdf#page=2'],
    ['gazebo may 2024 minutes', '2024-05-01.pdf#page=2'],
    ['zinc guideline permits', 'zinc#page=6'],
    ['quorum', 'bylaws.pdf#page=1'],
    ['lead'],
    ['xylene'],
    ['secret'],
  ]) {
    assert.deepEqual(await pagesFor(page, query), wanted, query);
  }
  await pagesFor(page, 'decontamination bins');
  await page.locator('.search-page mark').getByText('decontamination', { exact: true }).waitFor();
  assert.match(await page.textContent('.search-page p'), /certification and quokka-proof <b>bins<\/b>/);
});

test('a document is one result with its best pages, and results narrow by kind and then by year', async (t) => {
  const page = await open(t, `${url}search`, PHONE);
  assert.deepEqual((await pagesFor(page, 'gazebo')).slice(0, 3), ['zinc#page=5', 'zinc#page=1', 'zinc#page=2']);
  assert.equal(await page.locator('.search-results > li').count(), 4);
  await page.getByText('Also on 2 other pages.').waitFor();
  await page.getByLabel('Kind').selectOption('minutes');
  await page.getByLabel('Year').selectOption('2024');
  await page.getByText('1 result for “gazebo”').waitFor();
  await page.reload();
  await page.getByText('Motion to build a').waitFor();
  assert.equal(await page.getAttribute('.search-results h2 a', 'href'), '/eacc/pdfs/minutes/2024-05-01.pdf#page=2');
  assert.equal(await page.getByLabel('Year').inputValue(), '2024');
  await assertAccessible(page);
});

test('a guideline’s result leads to its request form, and then to that page', async (t) => {
  const page = await open(t, `${url}search?q=eau`);
  await page.getByRole('link', { name: 'Page 3' }).click();
  await page.getByText('It will open at page 3.').waitFor();
  for (const field of await page.locator('main input.input:visible').all()) await field.fill('dana@example.com');
  await page.locator('main [type=submit]').click();
  await page.waitForSelector('a[href$="/eacc/pdfs/guideline/zinc.pdf#page=3"]');
  await page.goto(`${url}guidelines/zinc`);
  await page.goto(`${url}guidelines/zinc/download`);
  assert.equal(await page.getAttribute('.guideline-download a', 'href'), '/eacc/pdfs/guideline/zinc.pdf');
});

test('a piece of the index that cannot be fetched is reported, never taken for "no results"', async (t) => {
  for (const piece of ['**/*.pf_index', '**/wasm.*', '**/pagefind.js']) {
    const prepare = (blank) => blank.route(piece, (route) => route.abort(), { times: 1 });
    const page = await open(t, `${url}search?q=quorum`, { prepare, allow: [/pdf-index|Pagefind/] });
    await page.getByText('The text inside PDFs could not be searched.').waitFor();
    await page.getByRole('button', { name: 'Try again' }).click();
    await page.getByText('is seven').waitFor();
  }
});

test('no word of a draft, a scheduled record, an old edition or a record with search: false is published', () => {
  const texts = Object.entries(everyFile(path.join(site.outDir, 'assets/pdf-index')))
    .filter(([name]) => /\.(bin|pf_index)$/.test(name))
    .map(([, bytes]) => gunzipSync(bytes).toString());
  assert.ok(texts.some((text) => text.includes('Marmot')));
  assert.doesNotMatch(texts.join(), /secret/i);
});

test('a scan, and a locked, damaged or overlong PDF, is published with one warning each', () => {
  assert.deepEqual(
    site.problems.map(({ severity, file, message }) => [
      severity,
      file,
      /no text|password|damaged|1,000 pages/.exec(message)?.[0],
    ]),
    [
      ['warning', 'minutes/2019-01-01.pdf', 'no text'],
      ['warning', 'minutes/2019-02-01.pdf', 'password'],
      ['warning', 'minutes/2019-03-01.pdf', 'damaged'],
      ['warning', 'minutes/2019-04-01.pdf', '1,000 pages'],
    ],
  );
  for (const { file } of site.problems) assert.match(site.read(`/pdfs/${file}`), /^%PDF/);
});

test('a PDF that takes too long or too much memory is given up, and the next is still read', async () => {
  const folder = tempDir();
  const bomb = {
    body: deflateSync(deflateSync(Buffer.alloc(150e6, 'q Q '), { level: 1 })).toString('latin1'),
    filter: '/Filter[/FlateDecode/FlateDecode]',
  };
  writeFiles(folder, { 'bomb.pdf': makeTextPdf([''], { stream: bomb }), 'fine.pdf': makeTextPdf(['Fine']) });
  const [heavy, fine] = ['bomb.pdf', 'fine.pdf']
    .map((name) => path.join(folder, name))
    .map((absolute) => ({ absolute, key: keyOfPdf(absolute) }));
  async function faultsOf(pdfs, limits) {
    const cache = tempDir();
    await readPdfs(cache, pdfs, { ...PDF_LIMITS, ...limits });
    return pdfs.map(({ key }) => cachedJson(factsEntry(cache, key)).fault);
  }
  assert.deepEqual(await faultsOf([heavy, fine], { megabytes: 150 }), ['heavy', undefined]);
  assert.deepEqual(await faultsOf([heavy], { megabytes: Infinity, totalSeconds: 0 }), ['heavy']);
});

test('a line-end hyphen is dropped from a broken word and kept in a compound', () => {
  const [page] = tidyPages(['Asbestos-\ncontaining ver-\nmicu\u00adlite, en\u00ad\nclosure 2019-\n2020', 'asbestos']);
  assert.equal(page.replaceAll('\u00ad', ''), 'Asbestos-containing vermiculite, enclosure 2019- 2020');
});

test('download links give the number of pages, where it is known', () => {
  assert.match(site.read('/guidelines/zinc/download'), /\(PDF, \d+ kB, 6 pages\)/);
  assert.match(site.read('/extra'), /the bylaws.*?1 page\).*?more.*?2 pages\)/);
  assert.match(site.read('/board-meeting-minutes'), /February 1, 2019.{0,60}\(PDF, 1 kB\)/);
});

const folder = path.join(cacheDir, 'pdfs');
const entries = () => readdirSync(folder).filter((name) => !name.endsWith('.seal'));

/** The kinds of cache entry that `work` writes, which are all that PDF work ever makes. */
async function madeBy(work) {
  const stamps = () => entries().map((name) => `${statSync(path.join(folder, name)).mtimeMs} ${name}`);
  const before = stamps();
  await work();
  return stamps()
    .filter((stamp) => !before.includes(stamp))
    .map(path.extname)
    .sort();
}

test('a rebuild does no PDF work, and a damaged cache is made again into the same bytes', async () => {
  const first = everyFile(site.outDir);
  const rebuild = () => buildSite({ contentDir, cacheDir, base: '/eacc/' });
  assert.deepEqual(await madeBy(rebuild), []);
  for (const name of entries().filter((name) => !name.endsWith('.facts'))) truncateSync(path.join(folder, name), 1);
  assert.deepEqual((await rebuild()).problems, site.problems);
  assert.deepEqual(everyFile(site.outDir), first);
});

test('new minutes are published before they are indexed, and then only they are read and only their shard is made', async () => {
  const options = buildOptions(contentDir, { cacheDir, base: '/eacc/' });
  const builder = residentBuilder(eaccSite, () => options);
  await builder.build();
  writeFiles(contentDir, minutes('2025-12-01', ['Wombat']));
  const made = await madeBy(async () => {
    await builder.build();
    assert.match(site.read('/board-meeting-minutes'), /December 1, 2025/);
    assert.match(site.read('/pdf-index.json'), /2024-05-01/);
    assert.doesNotMatch(site.read('/pdf-index.json'), /2025-12-01/);
    await builder.idle();
  });
  assert.deepEqual(made, ['.facts', '.shard', '.text']);
  assert.match(site.read('/pdf-index.json'), /2025-12-01/);
  const whole = await buildSite({ contentDir, cacheDir, base: '/eacc/', outDir: tempDir() });
  assert.deepEqual(everyFile(site.outDir), everyFile(whole.outDir));
});

test('no search file gives away a PDF that has expired or was deleted, even while the new index is made', async () => {
  writeFiles(contentDir, minutes('2025-11-01', ['Numbat'], 'expires: 2026-06-30'));
  let today = '2026-06-30';
  const builder = residentBuilder(eaccSite, () => buildOptions(contentDir, { cacheDir, base: '/eacc/', today }));
  const known = new Set();
  /** Asks for the search files of this build and of every earlier one. */
  async function servedText() {
    for (const name of filesUnder(path.join(site.outDir, 'assets/pdf-index'))) known.add(name);
    let text = '';
    for (const name of [...known].filter((each) => /\.(bin|pf_index)$/.test(each))) {
      const response = await fetch(`${url}assets/pdf-index/${name}`);
      const bytes = Buffer.from(await response.arrayBuffer());
      if (!response.ok) continue;
      assert.match(response.headers.get('cache-control'), /^private/);
      text += gunzipSync(bytes);
    }
    return text;
  }
  await builder.build();
  await builder.idle();
  for (const [word, withdraw] of [
    [
      /numbat/i,
      () => {
        today = '2026-07-01';
      },
    ],
    [/wombat/i, () => writeFiles(contentDir, { 'minutes/2025-12-01.yaml': null, 'minutes/2025-12-01.pdf': null })],
  ]) {
    assert.match(await servedText(), word);
    withdraw();
    // Another new PDF, so that the index which is needed is not in the cache.
    writeFiles(contentDir, minutes('2025-10-01', [`Attendance ${word.source.charAt(0)}`]));
    await builder.build();
    assert.doesNotMatch(await servedText(), word);
    await builder.idle();
    assert.doesNotMatch(await servedText(), word);
    assert.match(await servedText(), /Motion to build/);
  }
});
