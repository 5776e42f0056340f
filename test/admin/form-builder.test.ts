// From an empty form builder to a downloaded list, through the admin, the site and a real mail server.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { ready } from '../support/browser.ts';
import { startInbox } from '../support/smtp.ts';
import { assertAccessible, choose, editPath, PHONE, publish, useAdminInBrowser } from './browser.ts';

const mailServer = await startInbox();
// The form server goes by the real clock, so the event must stay ahead of it.
const EVENT = '---\ntitle: Spring Dinner\ndate: 2099-04-20\n---\n';
const { admin, open, served } = await useAdminInBrowser({
  files: { 'events/dinner.md': EVENT },
  env: { SMTP_URL: mailServer.url, MAIL_FROM: 'site@example.com', MAIL_TO: 'office@example.com' },
});
test.after(mailServer.close);

async function mailTo(name, count) {
  const own = () => mailServer.messages.filter(({ recipients }) => recipients.includes(`${name}@example.com`));
  while (own().length < count) await mailServer.waitFor(mailServer.messages.length + 1);
  return own()[count - 1];
}

async function register(page, name, outcome) {
  await page.goto(new URL('/events/dinner', admin.siteUrl).href);
  const form = page.locator('[data-form=dinner-tickets]');
  await form.getByLabel('Name').fill(name);
  await form.getByLabel('Email').fill(`${name}@example.com`);
  await form.getByLabel('Main course').selectOption('Fish');
  await ready(page, 'form');
  await form.getByRole('button', { name: 'Register' }).click();
  await page.getByRole('heading', { name: outcome }).waitFor();
}

test('an owner builds a form, sees it previewed, and puts it on an event', async (t) => {
  const page = await open(t, '/content/forms/new');
  await page.getByRole('button', { name: 'Event registration' }).click();
  await page.getByLabel('Title').fill('Dinner tickets');
  await page.getByRole('button', { name: 'Add another question' }).click();
  const question = page.getByRole('group', { name: 'Question 4' });
  await question.getByRole('textbox', { name: 'Question' }).fill('Main course');
  assert.equal(await question.getByRole('group', { name: 'Choices' }).count(), 0);
  await question.getByLabel('Kind of answer').selectOption('One choice from a list');
  for (const choice of ['Chicken', 'Fish']) {
    // A slow press: leaving the one choice brings a message, which must not move the button away.
    await question.getByRole('button', { name: /^Add (another )?choice/ }).click({ delay: 150 });
    const checked = page.waitForResponse((answer) => answer.request().postData()?.includes(choice));
    await page.keyboard.type(choice);
    await checked;
  }
  await page.getByLabel('Places').fill('1');
  await page.getByLabel('Keep a waiting list').check();
  await page.frameLocator('iframe >> visible=true').getByText('Places are limited to 1,').waitFor();
  await assertAccessible(page);
  assert.equal((await publish(page)).key, 'forms/dinner-tickets.yaml');

  await page.getByRole('button', { name: 'Choose where it goes' }).click();
  await page.getByRole('dialog').getByRole('link', { name: 'Spring Dinner' }).click();
  await page.getByText('Publish to put it on this event').waitFor();
  assert.equal((await publish(page)).outcome, 'published');
  assert.match(admin.read('events/dinner.md'), /^form: dinner-tickets$/m);
  assert.match(await served('/events/dinner'), /action="\/forms\/dinner-tickets".*name="main_course"/s);

  await page.goto(new URL(editPath('forms/dinner-tickets.yaml'), admin.url).href);
  await page.getByText('This form is on Spring Dinner.').waitFor();
});

test('visitors fill it past its capacity; one cancels, and the first in line is told', async (t) => {
  const page = await open(t, '/', { role: null, ...PHONE });
  await register(page, 'ann', 'You are registered');
  for (const name of ['bob', 'cy']) await register(page, name, 'You are on the waiting list');

  const [link] = /\/forms\/\S+/.exec((await mailTo('ann', 1)).text);
  assert.equal((await mailTo('bob', 1)).subject, 'You are on the waiting list: Spring Dinner');
  await page.goto(new URL(link, admin.siteUrl).href);
  await assertAccessible(page);
  await page.getByRole('button', { name: 'Cancel my registration' }).click();
  await page.getByRole('heading', { name: 'Your registration is cancelled.' }).waitFor();

  const { subject, attachments } = await mailTo('bob', 2);
  assert.equal(subject, 'You now have a place: Spring Dinner');
  assert.match(String(attachments[0].content), /^SUMMARY:EACC: Spring Dinner/m);
});

test('the owner downloads the list, with the promoted person on it', async (t) => {
  const page = await open(t, '/inbox/form/dinner-tickets');
  await page.getByRole('button', { name: /^bob/ }).waitFor();
  const download = async () => {
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      page.getByText('Download', { exact: true }).click(),
    ]);
    const [, ...rows] = readFileSync(await file.path(), 'utf8')
      .trim()
      .split('\r\n');
    return rows.map((row) =>
      [/\w+(?=@)/, /Fish/, /Confirmed|Waiting|Cancelled/].map((part) => row.match(part)).join(' '),
    );
  };
  assert.deepEqual(await download(), ['bob Fish Confirmed']);
  await page.getByText('All', { exact: true }).click();
  await page.getByRole('button', { name: /^cy/ }).waitFor();
  assert.deepEqual(await download(), ['ann Fish Cancelled', 'bob Fish Confirmed', 'cy Fish Waiting']);
});

test('whoever moves or deletes the event learns whether those who signed up are told', async (t) => {
  const page = await open(t, editPath('events/dinner.md'));
  const warning = page.getByText('Those who signed up can be told');
  await page.getByLabel('Title').fill('Spring Banquet');
  assert.equal(await warning.count(), 0);
  await page.getByLabel('Date', { exact: true }).fill('2099-04-27');
  await warning.waitFor();
  await choose(page, 'Delete');
  await page.getByText('Its form stays, and nobody is told').waitFor();
});
