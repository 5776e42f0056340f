import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { ready, useBrowser } from '../support/browser.ts';
import { serveSite } from '../support/serve.ts';
import { buildSite } from '../support/site.ts';
import { drawn, PHONE, watchLayoutShift } from '../support/visitor.ts';

const site = await buildSite({ from: 'frozen' });
const { url } = await serveSite(site.outDir);
const open = useBrowser();

const GALLERY = 'photos/2019-eacc-golf-tournament';

/** A phone with an empty cache. `fetched()` lists what it has asked for so far, text at its gzipped size. */
async function visit(t, path) {
  const requests = [];
  const page = await open(t, url + path, {
    ...PHONE,
    deviceScaleFactor: 3,
    prepare: (blank) => blank.on('request', (request) => requests.push(request)),
  });
  const fetched = async (kind) => {
    await drawn(page);
    const wanted = requests.filter((request) => !kind || request.resourceType() === kind);
    return Promise.all(
      wanted.map(async (request) => {
        const body = await (await request.response()).body();
        return { address: request.url(), bytes: Math.min(body.length, gzipSync(body).length) };
      }),
    );
  };
  return { page, fetched };
}

function assertWithin(t, budget, files) {
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  t.diagnostic(`${total} of ${budget} bytes`);
  assert.ok(total > 0 && total <= budget, `${total} bytes is over ${budget}: ${JSON.stringify(files, null, 1)}`);
}

for (const path of ['members/consultants', 'contact-us', 'search', GALLERY]) {
  test(`reading /${path} down to the footer takes 4 kB of JavaScript at most`, async (t) => {
    const { page, fetched } = await visit(t, path);
    for (const island of await page.locator('[data-island]').all()) {
      await island.evaluate((slot) => slot.scrollIntoView());
      await drawn(page);
    }
    assertWithin(t, 4000, await fetched('script'));
  });
}

const WIDGETS = {
  slider: '',
  gallery: GALLERY,
  form: 'contact-us',
  directory: 'members',
};

for (const [name, path] of Object.entries(WIDGETS)) {
  test(`the ${name} widget takes 85 kB of JavaScript at most, React included`, async (t) => {
    const { page, fetched } = await visit(t, path);
    await page.locator(`[data-island="${name}"] :is(input, a):visible`).first().tap();
    await ready(page, name);
    assertWithin(t, 85_000, await fetched('script'));
  });
}

test('the first view of the home page takes 300 kB at most, however heavy the slider’s photos are', async (t) => {
  const { fetched } = await visit(t, '');
  const files = await fetched();
  assert.deepEqual(
    files.filter(({ address }) => address.endsWith('.webp')),
    [],
  );
  assertWithin(t, 300_000, files);
  assertWithin(t, 4000, await fetched('script'));
});

for (const path of ['', 'photos', GALLERY]) {
  test(`/${path} holds still when its pictures arrive late`, async (t) => {
    let release;
    const released = new Promise((resolve) => {
      release = resolve;
    });
    const page = await open(t, undefined, PHONE);
    await page.route(/\.(webp|svg)$/, (route) => released.then(() => route.continue()));
    await page.goto(url + path, { waitUntil: 'domcontentloaded' });
    await page.evaluate(() => document.fonts.load('1em "Public Sans"'));
    const layoutShift = await watchLayoutShift(page);
    const before = await layoutShift();
    release();
    await page.waitForLoadState('load');
    assert.equal(await layoutShift(), before);
  });
}
