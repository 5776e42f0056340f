// The forms in content/ in a browser, with the pages on a static host and the form server on another origin.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { after, beforeEach, test } from 'node:test';
import express from 'express';
import { cancelLink } from '../../runtime/server/staff/links.ts';
import { assertAccessible, ready, useBrowser } from '../support/browser.ts';
import { freePort } from '../support/port.ts';
import { serveSite } from '../support/serve.ts';
import { buildContentSite, dinner, formsAt, person, SURVEY } from './content-site.ts';
import { SETTINGS } from './pages.ts';
import { openTestStore } from './support.ts';

const open = useBrowser();
const allow = [/status of 4\d\d/, /Network response was not ok/];

const staticHost = express();
const listener = staticHost.listen(0, '127.0.0.1');
await once(listener, 'listening');
after(() => listener.close().closeAllConnections());
const origin = `http://127.0.0.1:${listener.address().port}`;
const port = await freePort();
const settings = SETTINGS.replace(/^url: .*/m, `url: ${origin}`).replace(
  /^forms:/m,
  `forms:\n  apiBase: http://127.0.0.1:${port}/eacc/`,
);
const build = (files, options) =>
  buildContentSite({ base: '/eacc/', files: { 'site.yaml': settings, ...files }, ...options });
// It was open on the day of the build, and is closed by the server's clock.
const LATE = { 'forms/late.yaml': dinner('closes: 2026-01-20') };
const { outDir } = await build(LATE);
staticHost.use('/eacc', express.static(outDir));
const api = await serveSite(outDir, {}, port);
const { post } = formsAt(api.url);
const store = await openTestStore({ after }, api.dataDir);
beforeEach(async () => {
  for (const form of ['dinner', 'tour', 'survey']) await store.remove(await store.list(form), Date.now());
});

async function visit(t, path, form, options = {}) {
  const page = await open(t, `${origin}/eacc/${path}/`, { allow, viewport: { width: 390, height: 844 }, ...options });
  const element = page.locator(`[data-form=${form}]`);
  const field = (label) => element.getByLabel(label, { exact: true });
  async function send() {
    if (options.javaScriptEnabled !== false) await ready(page, 'form');
    await element.locator('[type=submit]').click();
  }
  async function fill(name) {
    await field('Name').fill(name);
    await field('Email').fill(`${name}@example.com`);
  }
  const shows = (text) => page.getByText(text).locator('visible=true').waitFor();
  return { page, element, field, fill, send, shows };
}

for (const javaScriptEnabled of [true, false]) {
  const how = javaScriptEnabled ? 'with JavaScript' : 'without JavaScript';

  test(`${how}: prices and a link to pay, then a waiting list, one place to an address, and cancelling`, async (t) => {
    const { page, field, fill, send, shows } = await visit(t, 'events/dinner', 'dinner', { javaScriptEnabled });
    const address = page.url();
    assert.deepEqual(await page.locator('.form-prices dd').allTextContents(), ['$1,250.50', 'Free']);
    const pay = page.getByRole('link', { name: 'Go to the payment page' });
    await fill('ann');
    await send();
    await shows('You are registered');
    assert.equal(await pay.getAttribute('href'), 'https://pay.example.com/dinner');

    await page.goto(address);
    if (!javaScriptEnabled) await page.getByRole('button', { name: 'See whether any places are left' }).click();
    await shows('This is full, but you can join the waiting list.');
    if (!javaScriptEnabled) await page.getByRole('link', { name: 'Go back to the page' }).click();
    await fill('bob');
    await send();
    await shows('You are on the waiting list');
    assert.equal(await pay.count(), 0);

    await page.goto(cancelLink(api.url, (await store.list('dinner'))[0]));
    await page.getByRole('button', { name: 'Cancel my registration' }).click();
    await shows('Your registration is cancelled.');
    await page.goto(address);
    await fill('BOB');
    await send();
    await shows('You are already registered');
    await field('Email').fill('cy@example.com');
    await send();
    await shows('You are on the waiting list');
    assert.equal((await store.list('dinner')).at(-1).record.attendee, 'BOB', 'what was typed stays for a second try');
  });

  test(`${how}: every type of question keeps its answer through a fault`, async (t) => {
    const { page, element, field, fill, send, shows } = await visit(t, 'survey', 'survey', { javaScriptEnabled });
    await fill('ann');
    await field('Staff').fill('a few');
    await field('Started').fill('2020-02-29');
    await field('Region').selectOption('West');
    for (const box of ['Radon', 'Lead', 'Call me']) await field(box).check();
    if (javaScriptEnabled) await page.reload();
    await field('Phone').fill('416-555-0100');
    await send();
    assert.match(await element.getByRole('alert').textContent(), /^Enter a number/);
    if (javaScriptEnabled) await assertAccessible(page);
    await field('Staff').and(page.locator(':focus')).fill('3');
    await send();
    await shows('Thank you. We have your answers.');
    const [{ record }] = await store.list('survey');
    const rest = { staff: '3', started: '2020-02-29', region: 'West', work: 'Lead\nRadon', call_me: 'Yes' };
    assert.deepEqual(record, { attendee: 'ann', work_email: 'ann@example.com', phone: '416-555-0100', ...rest });
  });
}

test('someone who loses the last place keeps their text, and the next visitor is shown no form', async (t) => {
  const { page, element, field, fill, send, shows } = await visit(t, 'news/tour', 'tour');
  await fill('ann');
  await post('tour', person('bob'));
  await send();
  await shows('This is full: every place is taken.');
  assert.equal(await field('Name').inputValue(), 'ann');
  await page.reload();
  await shows('This is full: every place is taken.');
  assert.equal(await element.isVisible(), false);
  await assertAccessible(page);
});

test('a page built before the closing date says that it is closed, or the server does', async (t) => {
  const closed = 'Registration closed on January 20, 2026.';
  const live = await visit(t, 'fill-in/late', 'late');
  await live.shows(closed);
  assert.equal(await live.element.isVisible(), false);
  const plain = await visit(t, 'fill-in/late', 'late', { javaScriptEnabled: false });
  await plain.fill('ann');
  await plain.send();
  await plain.shows(closed);
  assert.equal(await store.count('late'), 0);
});

test('questions changed under an open page are shown before anything is stored, with the text kept', async (t) => {
  const { page, field, fill, send, shows } = await visit(t, 'survey', 'survey');
  await fill('ann');
  await field('Region').selectOption('West');
  await ready(page, 'form');
  const { read } = await build(
    { ...LATE, 'forms/survey.yaml': `${SURVEY}  - { label: Age }\n` },
    { outDir, today: '2026-01-21' },
  );
  assert.doesNotMatch(read('/fill-in/late'), /data-form="late"/, 'a build after the closing date has no form');
  await send();
  await shows('The questions have changed');
  await page.reload();
  await field('Age').fill('40');
  await send();
  await shows('Thank you. We have your answers.');
  const records = (await store.list('survey')).map(({ record }) => [record.attendee, record.region, record.age]);
  assert.deepEqual(records, [['ann', 'West', '40']]);
});
