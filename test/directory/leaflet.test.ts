import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, ready, useBrowser } from '../support/browser.ts';
import { makePhoto } from '../support/media.ts';
import { serveSite } from '../support/serve.ts';
import { buildSite } from '../support/site.ts';
import { HOSTILE, holdIslands, MEMBER_FILES, PHONE } from './fixture.ts';

const open = useBrowser();
const site = await buildSite({ files: MEMBER_FILES, base: '/eacc/' });
const { url } = await serveSite(site.outDir);
const MAP = `${url}members/consultants/map`;
const TILES = 'https://tile.openstreetmap.org/**';
const TILE = await makePhoto({ width: 256, height: 256, format: 'png' });

const entry = (page, name) => page.locator('.map-list').getByRole('link', { name });
const pin = (page, id) => page.locator(`.map-pin[data-office="${id}"]`);
const title = (page) => page.textContent('.map-card h3');
const rows = (page) => page.locator('.map-card dt').allTextContents();
const answerTiles = (page) => page.route(TILES, (route) => route.fulfill({ body: TILE, contentType: 'image/png' }));

async function openMap(t, options = {}, address = MAP) {
  const page = await open(t, address, { prepare: answerTiles, ...options });
  await page.waitForSelector('.map-frame[data-status=loaded]');
  return page;
}

/** Waits until the selected pin is on the screen with nothing over it. */
function selectedPinSeen(page) {
  return page.waitForFunction(() => {
    const selected = document.querySelector('.map-pin-selected');
    const { x, y, width, height } = selected?.getBoundingClientRect() ?? {};
    return selected?.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
}

test('the page lists every office in order, numbered, with one marker for each that has a position', async (t) => {
  const page = await openMap(t);
  assert.equal(await page.textContent('h1'), 'Members Map');
  assert.equal(await page.textContent('.banner-subtitle'), 'Consultants');
  assert.equal(await page.textContent('main h2'), 'Consultants');
  assert.deepEqual(await page.locator('.map-list-name').allTextContents(), [
    'Aardvark Air',
    'Birch & O’Brien',
    'Écoconseil Lièvre',
    'Northline Environmental (1)',
    'Northline Environmental (2)',
    'Same Spot Surveys',
    `Z ${HOSTILE}`,
  ]);
  assert.equal(await page.locator('.map-pin').count(), 6);
  assert.equal(await page.locator('.map-card').count(), 0);
  const [list, map] = await Promise.all(['.map-list', '.map-canvas'].map((part) => page.locator(part).boundingBox()));
  assert.ok(list.x + list.width <= map.x && list.y === map.y, 'the list is beside the map');
  await assertAccessible(page);
  assert.match(site.read('/members/members-associates/map'), /<h2>Associates Contractors<\/h2>/);
});

test('tiles of Toronto at zoom 9 are shown and credited, and Google’s package is not fetched', async (t) => {
  const scripts = [];
  const prepare = async (page) => {
    page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
    await answerTiles(page);
  };
  const page = await openMap(t, { prepare });
  await page.waitForSelector('.leaflet-tile-loaded[src$="/9/143/186.png"]');
  assert.equal(await page.textContent('.leaflet-control-attribution'), '© OpenStreetMap contributors');
  assert.equal(
    await page.getAttribute('.leaflet-control-attribution a', 'href'),
    'https://www.openstreetmap.org/copyright',
  );
  assert.ok(!(await Promise.all(scripts)).join().includes('maps.googleapis.com'));
});

test('with no tiles, the outline shows land, lake and city names', async (t) => {
  const prepare = (page) => page.route(TILES, (route) => route.abort());
  const page = await openMap(t, { prepare, allow: [/tile\.openstreetmap/] });
  const ground = await page.evaluate(() => {
    const labels = [...document.querySelectorAll('.outline-city')];
    const toronto = labels.find((label) => label.textContent === 'Toronto').getBoundingClientRect();
    const isIn = (layer, east, south) => {
      const shape = document.querySelector(`.outline-${layer}`);
      return shape.isPointInFill(
        new DOMPoint(toronto.x + east, toronto.y + south).matrixTransform(shape.getScreenCTM().inverse()),
      );
    };
    return { north: [isIn('provinces', 0, -60), isIn('lakes', 0, -60)], southEast: isIn('lakes', 120, 60) };
  });
  assert.deepEqual(ground, { north: [true, false], southEast: true });
  await assertAccessible(page);
});

test('the card has the specified rows, each only when there is something to show', async (t) => {
  const page = await openMap(t);
  await entry(page, 'Northline Environmental (1)').click();
  assert.equal(await title(page), 'Northline Environmental');
  assert.deepEqual(await rows(page), [
    'Contact',
    'Email',
    'Secondary Contact',
    'Secondary Email',
    'Address',
    'Phone #',
    'Fax #',
    'Website',
  ]);
  const links = await page
    .locator('.map-card a')
    .evaluateAll((all) => all.map((a) => `${a.getAttribute('href')} ${a.target}`.trim()));
  assert.deepEqual(links, [
    'mailto:dana@example.com',
    'mailto:sam@example.com',
    'https://www.google.com/maps/dir/?api=1&destination=12%20Main%20St%2C%20Unit%20%234%2C%20Toronto%2C%20Ontario%20M5H%202N2&travelmode=driving _blank',
    'tel:+14165550100;ext=12',
    'http://www.example.com _blank',
    '/eacc/members/consultants/northline',
  ]);
  await assertAccessible(page);

  await entry(page, 'Birch').click();
  await page.getByText('The pin is approximate').waitFor();
  assert.deepEqual(await rows(page), ['Contact', 'Secondary Contact', 'Address', 'Phone #']);
  await page.getByRole('button', { name: 'Close' }).click();
  assert.equal(await page.locator('.map-card, .map-pin-selected, .map-list [aria-current]').count(), 0);
});

test('two offices at one spot can each be clicked, and a marker selects its entry', async (t) => {
  const page = await openMap(t);
  for (const [id, label] of [
    ['main.toronto', 'Same Spot Surveys'],
    ['northline.toronto.12.4', 'Northline Environmental (1)'],
  ]) {
    await pin(page, id).click();
    assert.equal(await page.textContent('.map-list [aria-current] .map-list-name'), label);
  }
});

test('selecting an office out of view moves the map to it, clear of the card', async (t) => {
  const page = await openMap(t, { viewport: { width: 1030, height: 800 } });
  for (const name of ['Northline Environmental (2)', 'Écoconseil']) {
    await entry(page, name).click();
    await selectedPinSeen(page);
  }
  const tablet = await openMap(t, { viewport: { width: 820, height: 1100 } });
  await entry(tablet, 'Écoconseil').click();
  await selectedPinSeen(tablet);
});

test('by keyboard, an office with no position opens its card, and Escape returns to the list', async (t) => {
  const page = await openMap(t);
  await entry(page, 'Aardvark').press('Enter');
  await page.waitForSelector('.map-card:focus');
  assert.match(await page.textContent('.map-card'), /Guelph, Ontario.*not marked on the map/);
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  assert.equal(await title(page), 'Birch & O’Brien');
});

test('on a phone, a tap far down the list brings the pin and the card into view', async (t) => {
  const page = await openMap(t, PHONE);
  await entry(page, 'Same Spot').tap();
  await selectedPinSeen(page);
  const card = await page.locator('.map-card').boundingBox();
  assert.ok(card.y > 0 && card.y + card.height <= 845);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  await assertAccessible(page);
  await page.getByRole('button', { name: 'Close' }).tap();
  await page.waitForSelector('.map-card', { state: 'detached' });
  assert.ok((await page.locator('.map-frame').boundingBox()).y > 0, 'the map is still in view');
});

test('"Map view" keeps the list’s filters, and "List view" has them still', async (t) => {
  const filters = '?q=schools&service=mould&near=Victoria%2C+BC';
  const page = await open(t, undefined, { prepare: answerTiles });
  const release = await holdIslands(page, /load-places/);
  await page.goto(`${url}members/consultants${filters}`);
  await page.getByText('1 of 6 members').waitFor();
  const mapView = page.getByRole('link', { name: 'Map view' });
  assert.equal(await mapView.evaluate((link) => link.search), filters, 'before the place has been looked up');
  release();
  await mapView.click();
  await page.getByText('1 of 6 members: “schools”, mould, nearest to Victoria, BC first').waitFor();
  assert.deepEqual(await page.locator('.map-list-city').allTextContents(), ['Vancouver', 'Toronto']);
  await pin(page, 'northline.vancouver').click();
  assert.equal(await page.locator('.map-pin').count(), 2);
  assert.equal(await page.getByRole('link', { name: 'List view' }).evaluate((link) => link.search), filters);
  await assertAccessible(page);
  await page.getByRole('button', { name: 'Clear filters' }).click();
  await pin(page, 'main.toronto').waitFor({ state: 'attached' });
  assert.equal(page.url(), `${MAP}?office=northline.vancouver`);
});

test('an older link by number still opens its office, and a link to a closed office says so', async (t) => {
  const page = await openMap(t, {}, `${MAP}?office=northline-2`);
  await page.waitForURL(`${MAP}?office=northline.vancouver`);
  await page.goto(`${MAP}?office=northline.ottawa.7`);
  await page.getByText('has moved or is no longer listed').waitFor();
  assert.equal(await page.locator('.map-card').count(), 0);
});

test('"Show on map" in the list opens that office', async (t) => {
  const page = await open(t, `${url}members/consultants`, { prepare: answerTiles });
  await page.getByRole('link', { name: /Show on map.*Vancouver/ }).click();
  await selectedPinSeen(page);
  assert.match(await page.textContent('.map-card'), /Vancouver, British Columbia/);
});

test('hostile text stays text in the tooltip and the card', async (t) => {
  const page = await openMap(t);
  await pin(page, 'hostile.toronto.1').hover();
  assert.equal(await page.textContent('.leaflet-tooltip'), `Z ${HOSTILE}`);
  await pin(page, 'hostile.toronto.1').click();
  assert.equal(await title(page), `Z ${HOSTILE}`);
  assert.equal(await page.locator('img[src=x]').count(), 0);
});

test('a click made before the scripts arrive is not lost', async (t) => {
  // The window is too short to show the map, so nothing loads until the click scrolls to it.
  const page = await open(t, MAP, { prepare: answerTiles, viewport: { width: 1440, height: 300 } });
  const release = await holdIslands(page);
  await entry(page, 'Birch').click();
  assert.equal(await page.textContent('.map-message'), 'Loading Maps');
  release();
  assert.equal(await title(page), 'Birch & O’Brien');
});

test('when Leaflet cannot load, the list and card still work', async (t) => {
  const prepare = (page) => page.route(/leaflet[^/]*\.js$/i, (route) => route.abort());
  const page = await open(t, MAP, { prepare, allow: [/leaflet/i] });
  await page.getByText('Error loading maps').waitFor();
  await ready(page, 'map');
  await entry(page, 'Birch').click();
  assert.equal(await title(page), 'Birch & O’Brien');
  await assertAccessible(page);
});

test('with JavaScript off, each entry leads to the firm’s page', async (t) => {
  const page = await open(t, MAP, { javaScriptEnabled: false });
  assert.equal(await page.getByText('Loading Maps').isVisible(), false);
  await entry(page, 'Birch').click();
  await page.getByRole('heading', { level: 1, name: 'Birch & O’Brien' }).waitFor();
});
