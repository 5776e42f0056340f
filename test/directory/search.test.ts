import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openIndex } from '../../runtime/shared/search/engine.ts';
import { assertAccessible, ready, useBrowser } from '../support/browser.ts';
import { startCli } from '../support/cli.ts';
import { serveSite } from '../support/serve.ts';
import { buildSite, makeContent, SHARED_CACHE, tempDir } from '../support/site.ts';
import { HOSTILE, holdIslands, MEMBER_FILES, PHONE } from './fixture.ts';

const job = (title, closes) =>
  `---\ntitle: ${title}\nemployer: Example Ltd.\nplace: Barrie\napply: Call us.\ncloses: ${closes}\n---\nGood work.\n`;

const files = {
  ...MEMBER_FILES,
  'jobs/open.md': job('Zeppelin inspector', '2026-01-15'),
  'jobs/closed.md': job('Quagga wrangler', '2026-01-14'),
  'pages/extra.md': '---\ntitle: Extra\n---\nA page about a xylophone.\n',
};

const open = useBrowser();
const site = await buildSite({ from: 'frozen', files, base: '/eacc/' });
const { url } = await serveSite(site.outDir);
const index = site.read('/search-index.json');
const search = openIndex(index);
const hrefs = (query) => search(query).hits.map((hit) => hit.href);
const documents = Object.values(JSON.parse(index).storedFields);
const addresses = Object.values(JSON.parse(index).documentIds);
const box = (page) => page.locator('.site-search [name=q]');

test('each subject puts its guideline among the first three results', () => {
  for (const [query, form] of [
    ['vermiculite', 'vermiculite'],
    ['VERMIC', 'vermiculite'],
    ['vermiculte', 'vermiculite'],
    ['mold', 'mould-abatement'],
    ['lead', 'lead'],
  ]) {
    assert.ok(hrefs(query).slice(0, 3).includes(`/eacc/guidelines/guideline-eacc-${form}-form`), query);
  }
});

test('pages, documents, FAQs, minutes, members and open jobs are each found by their own title', () => {
  for (const kind of ['Guideline', 'Document', 'FAQ', 'Minutes', 'Member', 'Job posting']) {
    const ofKind = documents.filter((document) => document.kind === kind);
    assert.ok(ofKind.length > 0, kind);
    for (const { title } of ofKind)
      assert.ok(
        search(title)
          .hits.slice(0, 3)
          .some((hit) => hit.title === title),
        title,
      );
  }
  assert.deepEqual(hrefs('xylophones'), ['/eacc/extra']);
  assert.equal(hrefs('ecoconseil montreal').includes('/eacc/members/consultants#member-z-ecole'), true);
});

test('a question finds its subject, and when little holds all the words, results with some of them follow', () => {
  assert.deepEqual(hrefs('What is a xylophone?'), ['/eacc/extra']);
  assert.equal(hrefs('who we are')[0], '/eacc/about');
  const { hits, exact } = search('xylophone page');
  assert.deepEqual([exact, hits[0].href], [1, '/eacc/extra']);
  assert.ok(hits.length > 1);
});

test('every result leads to a page, anchor or file that exists', () => {
  for (const address of addresses) {
    const [, page, anchor] = /^\/eacc(\/[^#]*)#?(.*)$/.exec(address);
    assert.ok(site.read(page).includes(anchor && ` id="${anchor}"`), address);
  }
});

test('the header, the footer, unlisted pages, drafts and closed jobs are left out', () => {
  assert.doesNotMatch(JSON.stringify(documents), /Skip to main|©|opens in a new tab|Quagga|Pending Partners/);
  assert.deepEqual(
    addresses.filter((address) => /\/download$|\.html$|\/associates\/map|\/search$/.test(address)),
    [],
  );
});

test('from the header, a firm’s name typed before the scripts arrive leads to its card', async (t) => {
  const page = await open(t, `${url}about`);
  await page.locator('header a[href="/eacc/search"]:visible').first().click();
  await page.waitForURL('**/search');
  const release = await holdIslands(page);
  await box(page).pressSequentially('birch obrien');
  release();
  await page.waitForSelector('.search-results');
  for (let step = 0; step < 2; step++) await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  assert.equal(await page.textContent(':target h2'), 'Birch & O’Brien');
  await page.goBack();
  await page.waitForSelector('.search-results');
  assert.equal(await box(page).inputValue(), 'birch obrien');
});

test('a shared address shows marked excerpts, twenty at a time, and axe passes', async (t) => {
  const page = await open(t, `${url}search?q=asbestos`, PHONE);
  await page.getByText(`${hrefs('asbestos').length} results for “asbestos”`).waitFor();
  assert.equal(await page.locator('.search-results li').count(), 20);
  assert.match(await page.textContent('.search-excerpt mark'), /^asbestos$/i);
  await assertAccessible(page);
  await page.getByRole('button', { name: 'Show more results' }).click();
  await page.waitForSelector('.search-results li:nth-child(21) a:focus');
});

test('a slip is forgiven openly, nonsense finds nothing, and hostile text stays text', async (t) => {
  const page = await open(t, `${url}search?q=vermiculte`);
  await page.getByText('No exact match for “vermiculte”').waitFor();
  await box(page).fill('qqqzzz');
  await page.getByText('No results for “qqqzzz”').waitFor();
  await box(page).fill(HOSTILE);
  await page.getByText(`for “${HOSTILE}”`).waitFor();
  assert.equal(await page.textContent('.search-results a'), `Z ${HOSTILE}`);
  assert.equal(await page.locator('img[src=x]').count(), 0);
});

test('an index that cannot be fetched says so, and can be tried again', async (t) => {
  const prepare = (page) => page.route('**/search-index.json', (route) => route.abort(), { times: 1 });
  const page = await open(t, `${url}search?q=radon`, { prepare, allow: [/search-index/] });
  await ready(page, 'search');
  await page.getByRole('button', { name: 'Try again' }).click();
  await page.getByText('results for “radon”').waitFor();
});

test('with JavaScript off, the page is a site index', async (t) => {
  const page = await open(t, `${url}search?q=radon`, { javaScriptEnabled: false });
  assert.equal(await box(page).isVisible(), false);
  await page.locator('.site-index').getByRole('link', { name: 'Extra', exact: true }).click();
  assert.equal(await page.textContent('h1'), 'Extra');
});

test('search works in the dev server', async (t) => {
  const args = ['--content', makeContent(MEMBER_FILES), '--port', '0', '--data', tempDir(), '--cache', SHARED_CACHE];
  const server = startCli(['dev', ...args]);
  t.after(() => server.child.kill() && server.finished);
  const [address] = await server.waitFor(/http:\/\/\S+\//);
  const page = await open(t, `${address}search?q=kettle`);
  assert.equal(await page.getAttribute('.search-results a', 'href'), '/members/general-members#member-kettle');
  await page.close();
});
