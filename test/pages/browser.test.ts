import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, useBrowser } from '../support/browser.ts';
import { serveSite } from '../support/serve.ts';
import { buildSite } from '../support/site.ts';
import { shownSign } from '../support/visitor.ts';

const PHONE = { viewport: { width: 320, height: 700 } };

const question = (text, more = '') => `---\nquestion: ${text}\n${more}---\nThe answer to “${text}”`;
const { outDir } = await buildSite({
  files: {
    'faq/first.md': question('First?'),
    'faq/second.md': question('Second?', 'listCommittees: true\n'),
    'committees/lead.yaml': 'name: Lead\ngoal: To help.\nchairs:\n  - { name: Dana Example, email: dana@example.com }',
    'committees/mould.yaml': 'name: Mould\ngoal: To help.',
    'jobs/long.md': `---
title: ${'Supervisor'.repeat(8)}
employer: Example Abatement
place: Hamilton
apply: Write to <a.very.long.address.for.applications@careers.example.com>.
closes: 2027-01-01
---`,
  },
});
const { url } = await serveSite(outDir);
const open = useBrowser();

test('a click opens a question, and its plus becomes a minus', async (t) => {
  const item = (await open(t, `${url}faq`)).locator('#question-first');
  assert.equal(await shownSign(item), 'plus');
  assert.equal(await item.getByText('The answer').isVisible(), false);
  await item.locator('summary').click();
  await item.getByText('The answer').waitFor();
  assert.equal(await shownSign(item), 'minus');
});

test('an answer takes one second to close', async (t) => {
  const page = await open(t, `${url}faq`);
  const item = page.locator('#question-first');
  await item.locator('summary').click();
  await page.waitForFunction(() => {
    const clip = document.querySelector('#question-first .disclosure-clip');
    return clip.clientHeight > 0 && clip.clientHeight === clip.scrollHeight;
  });
  // Read in the same task as the click, so that a slow machine cannot miss the second.
  const closing = await item.evaluate((details) => {
    details.querySelector('summary').click();
    const { transitionDuration, contentVisibility } = getComputedStyle(details, '::details-content');
    return { open: details.open, transitionDuration, contentVisibility };
  });
  assert.deepEqual(closing, { open: false, transitionDuration: '1s, 1s', contentVisibility: 'visible' });
  await item.getByText('The answer').waitFor({ state: 'hidden' });
  assert.equal(await shownSign(item), 'plus');
});

test('a question works by keyboard, and its own link opens it again', async (t) => {
  const page = await open(t, `${url}faq`);
  await page.locator('#question-first summary').focus();
  await page.keyboard.press('Enter');
  await page.getByText('The answer to “First?”').waitFor();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await page.waitForURL(`${url}faq#question-first`);

  const shared = await open(t, page.url());
  await shared.getByText('The answer to “First?”').waitFor();
  assert.equal(await shared.locator('.disclosure[open]').count(), 1);
});

test('the committees question lists the committees’ own records, with JavaScript off', async (t) => {
  const page = await open(t, `${url}faq`, { javaScriptEnabled: false });
  await page.getByRole('heading', { name: 'Second?' }).click();
  assert.equal(await page.getByRole('link', { name: 'Dana Example' }).getAttribute('href'), 'mailto:dana@example.com');
  assert.deepEqual(await page.locator('main dt').allTextContents(), ['Lead', 'Mould']);
});

for (const [section, from, to] of [
  ['Radon', 'radon', 'radon-resources'],
  ['Drug/Opioid', 'drug-opioid', 'drug-opioid-resources'],
]) {
  test(`the ${section} menu is a row of tabs that marks the current page`, async (t) => {
    const page = await open(t, url + from);
    const link = page.getByRole('navigation', { name: section, exact: true }).getByRole('link', { name: 'Resources' });
    assert.equal(await link.getAttribute('aria-current'), null);
    await link.click();
    await page.waitForURL(url + to);
    assert.equal(await link.getAttribute('aria-current'), 'page');
  });

  test(`on a phone, the ${section} menu opens and closes from its icon`, async (t) => {
    const page = await open(t, url + from, PHONE);
    const menu = page.getByRole('navigation', { name: section, exact: true });
    const link = menu.getByRole('link', { name: 'Resources' });
    assert.equal(await link.isVisible(), false);
    await menu.locator('summary svg:visible').click();
    await link.waitFor();
    await page.keyboard.press('Enter');
    await link.waitFor({ state: 'hidden' });
    await page.keyboard.press('Space');
    await link.click();
    await page.waitForURL(url + to);
  });
}

test('a job posting with long words fits a small phone, and passes axe', async (t) => {
  const page = await open(t, `${url}job-postings`, PHONE);
  assert.equal(await page.locator('#job-long').count(), 1);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  await assertAccessible(page);
});
