import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, useBrowser } from '../support/browser.ts';
import { makePhoto } from '../support/media.ts';
import { onePathPerTemplate, routesOf } from '../support/page-kinds.ts';
import { serveSite } from '../support/serve.ts';
import { buildSite } from '../support/site.ts';
import { drawn, PHONE } from '../support/visitor.ts';

const site = await buildSite({
  from: 'frozen',
  drafts: true,
  files: {
    'pages/table.md': `---\ntitle: Table\ndraft: true\n---\n${'| Dichlorodiphenyl '.repeat(6)}|\n${'|-'.repeat(6)}|\n| 1 |`,
    'jobs/foreman.md':
      '---\ntitle: Foreman\nemployer: Example Ltd.\nplace: Guelph\napply: Write to us.\ncloses: 2030-01-01\n---\nA job.',
  },
});
const { url } = await serveSite(site.outDir);
const open = useBrowser();
const paths = [...onePathPerTemplate(await routesOf(site)), '/table'];
const tile = await makePhoto({ format: 'png' });

// Reduced motion, so that axe never measures a colour half-way through a transition.
const OPTIONS = {
  reducedMotion: 'reduce',
  allow: [/404.*404\.html/, /500.*500\.html/],
  prepare: (page) => page.route(/openstreetmap/, (route) => route.fulfill({ contentType: 'image/png', body: tile })),
};

async function assertFitsSideways(page) {
  const { scrollWidth, clientWidth } = await page.evaluate(() => {
    const { scrollWidth, clientWidth } = document.documentElement;
    return { scrollWidth, clientWidth };
  });
  assert.equal(scrollWidth, clientWidth, `${page.url()} scrolls sideways at ${clientWidth} px`);
}

/** Opens every answer, profile and section menu, and counts them. */
function unfold(page) {
  return page.locator('main details').evaluateAll((all) => {
    for (const details of all) details.open = true;
    return all.length;
  });
}

test('every kind of page passes axe and fits the screen, from 320 px up, folded and unfolded', async (t) => {
  assert.ok(paths.length > 25, `only ${paths.length} kinds of page were found`);
  const page = await open(t, undefined, OPTIONS);
  for (const path of paths) {
    await t.test(path, async () => {
      await page.setViewportSize({ width: 1280, height: 800 });
      await page.goto(url + path.slice(1));
      assert.equal(await page.locator('h1').count(), 1);
      await assertFitsSideways(page);
      await page.setViewportSize({ width: 320, height: 640 });
      await drawn(page);
      await assertFitsSideways(page);
      // The header and footer are the same on every page, and are most of axe's work.
      const part = ['/', '/table'].includes(path) ? 'html' : 'main';
      await assertAccessible(page, part);

      if ((await unfold(page)) === 0) return;
      await assertFitsSideways(page);
      await page.setViewportSize({ width: 1280, height: 800 });
      await drawn(page);
      await assertFitsSideways(page);
      await assertAccessible(page, part);
    });
  }
});

test('the open Board menu passes axe, and the main bar keeps to one line', async (t) => {
  const page = await open(t, `${url}board-meeting-minutes`, OPTIONS);
  await page.locator('.main-nav summary').hover();
  await assertAccessible(page);
  for (const width of [1200, 1280, 1920]) {
    await page.setViewportSize({ width, height: 800 });
    const tops = await page.locator('.main-nav > ul > li').evaluateAll((all) => all.map((item) => item.offsetTop));
    assert.equal(new Set(tops).size, 1, `at ${width} px`);
  }
});

test('the open mobile menu passes axe, and its last link can be reached on a small phone', async (t) => {
  const page = await open(t, `${url}webinar`, { ...OPTIONS, ...PHONE, viewport: { width: 320, height: 480 } });
  await page.locator('.mobile-menu summary').tap();
  await assertFitsSideways(page);
  await assertAccessible(page);
  await page.locator('.mobile-menu a').last().tap();
  await page.waitForURL(`${url}search`);
});

test('the open viewer passes axe, from a gallery and from the slider', async (t) => {
  const page = await open(t, `${url}photos/2025-agm`, OPTIONS);
  await page.locator('.photo-grid a').first().click();
  await page.getByRole('dialog').waitFor();
  await assertAccessible(page);

  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(url);
  await page.locator('[data-slide="current"] a').click();
  await page.getByRole('dialog').waitFor();
  await assertFitsSideways(page);
  await assertAccessible(page);
});
