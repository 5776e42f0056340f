import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openStore } from '../../runtime/server/store/open.ts';
import { ready, useBrowser } from '../support/browser.ts';
import { serveSite } from '../support/serve.ts';
import { fillIn, publishOnStaticHost, requestGuidelineByPlainPost } from './static-host.ts';
import { MESSAGE, proxyTo } from './support.ts';

const open = useBrowser();
const { site, formHost, url } = await publishOnStaticHost();
const server = await serveSite(site.outDir);
formHost.answer = proxyTo(server.url);

async function stored(kind) {
  const store = await openStore({ engine: 'sqlite' }, server.dataDir);
  const submissions = await store.list(kind);
  await store.close();
  return submissions.map(({ record }) => record);
}

// The host has nothing outside the sub-path, and a request that fails is a console error, which fails the test.
test('pages, pictures, widgets and search work under the sub-path', async (t) => {
  const page = await open(t, url);
  await page.locator('[data-island="slider"]').scrollIntoViewIfNeeded();
  await ready(page, 'slider');
  await page.getByRole('link', { name: 'Photos', exact: true }).first().click();
  await page.locator('main a[href*="/photos/"]').first().click();
  await page.locator('[data-island="gallery"] a').first().click();
  await page.getByRole('dialog').waitFor();

  await page.goto(`${url}search?q=radon`);
  await page.locator('[data-island="search"] a[href^="/eacc/radon"]').first().click();
  await page.waitForURL(`${url}radon*/**`);
});

test('on the site’s own server, a photo opened by itself is centred', async (t) => {
  const [photo] = /\/eacc\/images\/[^"\s]+\.webp/.exec(site.read('/photos'));
  const page = await open(t, new URL(photo, server.url).href, { allow: [/favicon/] });
  const { x, width } = await page.locator('img').boundingBox();
  assert.equal(Math.round(x + width / 2), page.viewportSize().width / 2);
});

test('a redirect works with no help from the host', async (t) => {
  const page = await open(t, `${url}members/associates/map`, { javaScriptEnabled: false });
  await page.waitForURL(`${url}members/members-associates/map/`);
});

test('a message reaches the form server', async (t) => {
  const page = await open(t, `${url}contact-us`);
  const submit = await fillIn(page, MESSAGE);
  await ready(page, 'form');
  await submit();
  await page.getByText('Message successfully sent!').waitFor();
  assert.equal(page.url(), `${url}contact-us/`);
  assert.deepEqual(await stored('contact'), [MESSAGE]);
});

test('so does a plain post, which ends back on the site', async (t) => {
  const page = await open(t, undefined, { javaScriptEnabled: false, allow: [/status of 4.*emailFormSubmission/] });
  await requestGuidelineByPlainPost(page, url);
  assert.deepEqual(
    (await stored('guidelines')).map(({ Guideline, Company }) => [Guideline, Company]),
    [['Lead', 'Northline']],
  );
});
