import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { assertAccessible, ready, useBrowser } from '../support/browser.ts';
import { serveSite } from '../support/serve.ts';
import { buildFormSite, formOn, SCREENS, watchStore } from './pages.ts';
import { ENDPOINTS, PAYLOADS, RECORDS } from './support.ts';

const open = useBrowser();
const { url, dataDir } = await serveSite((await buildFormSite({ base: '/eacc/' })).outDir);
const FAILURES = [/Failed to load resource/, /Network response was not ok/, /Failed to fetch/, /No answer within/];

const hasFocus = (locator) => locator.and(locator.page().locator(':focus')).waitFor();

/** At rest and at the top, since axe counts a link that has scrolled under the sticky header as too small. */
async function assertStateAccessible(page) {
  await page.evaluate(() => {
    scrollTo({ top: 0, behavior: 'instant' });
    for (const animation of document.getAnimations()) animation.finish();
  });
  await assertAccessible(page);
}

async function openFilled(t, form, options) {
  const page = await open(t, url + SCREENS[form].path, options);
  const view = formOn(page, form);
  await view.fill();
  await ready(page, 'form');
  return { page, ...view, ...(await watchStore(t, dataDir, form)) };
}

for (const [form, { path, typed }] of Object.entries(SCREENS)) {
  const endpoint = url + ENDPOINTS[form];

  test(`${form}: text typed before hydration is kept, and a double click sends it once`, async (t) => {
    const { records } = await watchStore(t, dataDir, form);
    const page = await open(t, url + path);
    const view = formOn(page, form);
    const scripts = [];
    const posts = [];
    page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));
    page.on('request', (request) => request.method() === 'POST' && posts.push(request));
    const filled = view.fill();
    await page.route('**/*.js', (route) => filled.then(() => route.continue()));
    await filled;
    assert.equal(await page.locator('[data-ready]').count(), 0);
    await ready(page, 'form');
    assert.deepEqual(await view.typed(), typed);
    const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
    assert.ok(bytes > 10_000 && bytes < 85_000, `${bytes} bytes of script`);
    assert.equal(await view.element.getByRole('link', { name: /Privacy/ }).getAttribute('href'), '/eacc/privacy');

    await view.button.dblclick();
    await view.thanks.waitFor();
    const [post, ...others] = posts;
    const { id, page: _, ...payload } = JSON.parse(post.postData());
    assert.deepEqual([post.url(), payload, others], [endpoint, PAYLOADS[form], []]);
    assert.match(id, /^[\da-f-]{36}$/);
    assert.deepEqual(await records(), [RECORDS[form]]);
    assert.equal(await view.element.count(), 0);
    await assertStateAccessible(page);
  });

  test(`${form}: a fault is shown and focused; a failure keeps the text, and the retry makes one record`, async (t) => {
    const { page, field, button, alert, thanks, fill, records, ...view } = await openFilled(t, form, {
      allow: FAILURES,
      viewport: { width: 390, height: 844 },
    });
    await field('Name').fill(' ');
    await button.click();
    await hasFocus(field('Name'));
    assert.match(await alert.textContent(), /^Enter your name/);
    assert.match(await field('Name').getAttribute('class'), /input-error/);
    assert.equal(await field('Name').getAttribute('aria-describedby'), await alert.getAttribute('id'));
    await assertStateAccessible(page);
    await fill();
    assert.equal(await alert.count(), 1, 'the flag stays until the next attempt');

    const failures = [
      (route) => route.fulfill({ status: 500, body: 'Internal Server Error' }),
      (route) => route.fulfill({ contentType: 'text/html', body: '<h1>A static host’s home page</h1>' }),
      // The server stores it, and the answer is lost.
      (route) => route.fetch().then(() => route.abort()),
    ];
    const logged = [];
    page.on('console', (message) => logged.push(message.text()));
    for (const fail of failures) {
      await page.route(endpoint, fail, { times: 1 });
      await Promise.all([page.waitForRequest(endpoint), button.click()]);
      await view.element.getByRole('button', { name: 'Try again' }).waitFor();
      assert.deepEqual([await view.typed(), await thanks.count()], [typed, 0]);
    }
    assert.equal(await alert.getByRole('link').first().getAttribute('href'), 'mailto:info@example.com');
    assert.match(
      logged.join('\n'),
      form === 'contact' ? /^FAILED Error: Network response/m : /^Error: Network response/m,
    );
    await assertStateAccessible(page);

    await button.click();
    await thanks.waitFor();
    assert.deepEqual(await records(), [RECORDS[form]]);
  });
}

test('a silent server times out, and edited text is a new record', async (t) => {
  const prepare = (page) => page.clock.install();
  const { page, field, button, alert, thanks, records } = await openFilled(t, 'contact', { allow: FAILURES, prepare });
  const stored = new Promise((resolve) =>
    page.route('**/emailMessage', (route) => resolve(route.fetch()), { times: 1 }),
  );
  await button.click();
  await stored;
  assert.deepEqual([await button.textContent(), await thanks.count()], ['Sending…', 0]);
  await page.clock.fastForward(20_000);
  await alert.waitFor();
  await field('Message').fill('Edited');
  await button.click();
  await hasFocus(page.getByRole('status').filter({ hasText: 'Message successfully sent!' }));
  assert.deepEqual(await records(), [RECORDS.contact, { ...RECORDS.contact, message: 'Edited' }]);
});

test('a guideline can be downloaded although its request was not saved', async (t) => {
  const { page, field, button, alert } = await openFilled(t, 'guidelines', { allow: FAILURES });
  const options = field('Province').locator('option');
  assert.deepEqual([await options.count(), await options.first().isDisabled()], [15, true]);
  await page.route('**/emailFormSubmission', (route) => route.abort());
  await button.click();
  assert.match(await alert.textContent(), /could not confirm that this was saved/);
  await alert.getByRole('link', { name: 'download the guideline' }).click();
  const pdf = await page.getByRole('link', { name: /^DOWNLOAD/ }).getAttribute('href');
  assert.equal((await fetch(new URL(pdf, url))).headers.get('content-type'), 'application/pdf');
});

test('a subscription stores the page and the very wording that was on show', async (t) => {
  const { element, button, thanks, store } = await openFilled(t, 'subscriptions');
  const shown = await element.locator('p').textContent();
  assert.match(shown, /newsletter.*withdraw.*Environmental Abatement Council of Canada, .*Richmond Hill, Ontario/);
  await button.click();
  await thanks.waitFor();
  const [{ record }] = await store.list('subscriptions');
  assert.deepEqual([record.consent, record.page], [shown, '/eacc/privacy']);
});

test('Ottawa’s letters rise 1.1em in 750 ms, 50 ms apart, unless motion is unwanted', async (t) => {
  const { page, button } = await openFilled(t, 'ottawa');
  await button.click();
  await page.getByRole('heading', { name: 'Thank you for your submission.' }).waitFor();
  const letters = page.locator('.rising-letter');
  const motion = () =>
    letters.evaluateAll((all) =>
      all.map((letter) => {
        // A copy starts its animation afresh, however long the test took to get here.
        const copy = letter.parentNode.appendChild(letter.cloneNode(true));
        const { transform, fontSize } = getComputedStyle(copy);
        const { duration, delay } = copy.getAnimations()[0]?.effect.getTiming() ?? {};
        const rise = (new DOMMatrix(transform).f / Number.parseFloat(fontSize)).toFixed(1);
        copy.remove();
        return duration && [duration, Math.round(delay), rise];
      }),
    );
  assert.deepEqual(
    await motion(),
    Array.from({ length: 30 }, (_, index) => [750, index * 50, '1.1']),
  );
  await page.emulateMedia({ reducedMotion: 'reduce' });
  assert.deepEqual(await motion(), Array(30).fill(undefined));
});
