import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, ready, useBrowser } from '../support/browser.ts';
import { makePhoto } from '../support/media.ts';
import { serveSite } from '../support/serve.ts';
import { buildSite } from '../support/site.ts';
import { BROWSER_IMAGE_STYLES } from '../support/visitor.ts';

const photo = await makePhoto();
const site = await buildSite({
  files: {
    'slider/1.yaml': 'photo: 1.jpg\nalt: A lawn',
    'slider/1.jpg': photo,
    'galleries/picnic/gallery.yaml': 'title: Picnic\ndate: 2025',
    'galleries/picnic/1.jpg': photo,
  },
});
const { url } = await serveSite(site.outDir);
const open = useBrowser();

const island = (page, name) => page.locator(`[data-island="${name}"]`);
const chunkOf = async (page, name) => new URL(await island(page, name).getAttribute('data-src'), url).href;
const failure = (page) => page.locator('main .island-error');

async function assertTheRestWorks(page) {
  await island(page, 'form').getByLabel('Company').focus();
  await ready(page, 'form');
  await page.locator('.main-nav summary').hover();
  assert.equal(await page.locator('.main-nav').getByText('Board of Directors').isVisible(), true);
  assert.equal(await page.locator('.island-error').count(), 1);
}

test('a script that cannot be fetched says so in its own place, and reloading mends it', async (t) => {
  const page = await open(t, `${url}#main`, { allow: [/ERR_FAILED/] });
  const chunk = await chunkOf(page, 'slider');
  await page.route(chunk, (route) => route.abort());
  await island(page, 'slider').scrollIntoViewIfNeeded();
  assert.equal(await failure(page).innerText(), `Loading chunk failed (error: ${chunk}) Reload the page`);
  await assertAccessible(page);
  await assertTheRestWorks(page);

  await page.unroute(chunk);
  await Promise.all([page.waitForEvent('load'), failure(page).getByRole('link').click()]);
  await island(page, 'slider').scrollIntoViewIfNeeded();
  await ready(page, 'slider');
  assert.equal(await failure(page).count(), 0);
});

test('a script gets 120 seconds to load', async (t) => {
  const page = await open(t, url, { prepare: (blank) => blank.clock.install({ time: 0 }) });
  await page.clock.pauseAt(3_600_000);
  const chunk = await chunkOf(page, 'slider');
  await page.route(chunk, () => {});
  await Promise.all([page.waitForRequest(chunk), island(page, 'slider').evaluate((slot) => slot.scrollIntoView())]);
  await page.clock.runFor(119_999);
  assert.equal(await failure(page).count(), 0);
  await page.clock.runFor(1);
  assert.match(await failure(page).innerText(), /^Loading chunk failed \(timeout: /);
});

test('a widget that throws shows the error’s text, and the rest of the page goes on', async (t) => {
  const page = await open(t, url, { allow: [/Out of <film>/] });
  const body = 'export default function Slider() { throw new Error("Out of <film>"); }';
  await page.route(await chunkOf(page, 'slider'), (route) => route.fulfill({ contentType: 'text/javascript', body }));
  await island(page, 'slider').scrollIntoViewIfNeeded();
  assert.equal(await failure(page).innerText(), 'Unexpected Application Error! Out of <film> Reload the page');
  await assertTheRestWorks(page);
});

test('when the viewer cannot load, the click still leads to the photo', async (t) => {
  const page = await open(t, `${url}photos/picnic`, { allow: [/ERR_FAILED/, BROWSER_IMAGE_STYLES] });
  await page.route(await chunkOf(page, 'gallery'), (route) => route.abort());
  await page.locator('.photo-grid a').click();
  await page.waitForURL(/\.webp$/);
});
