import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addYear, formatDate } from '../../runtime/shared/text/dates.ts';
import { assertAccessible, button, editPath, PHONE, useAdminInBrowser } from '../admin/browser.ts';
import { makeRepository } from '../admin/support.ts';
import { startInbox } from '../support/smtp.ts';
import { until } from '../support/until.ts';
import { contentWithDues, firm, mailSettings, manyFirms, SOON, today } from './site.ts';

const smtp = await startInbox();
test.after(smtp.close);
const contentDir = contentWithDues({
  ...manyFirms(300),
  'members/consultants/silent.yaml': firm('Silent', { office: { email: undefined } }),
  'members/associates/old.yaml': firm('Old', { paidUntil: '2021-07-19' }),
});
const { admin, open } = await useAdminInBrowser({
  repository: makeRepository({ contentDir }),
  env: mailSettings(smtp),
  today,
});

test('on a phone, an owner renews 300 firms, mends a bounce, and takes a payment in two parts', async (t) => {
  const page = await open(t, '/renewals', { ...PHONE, allow: [/ERR_FAILED/] });
  const dialog = page.getByRole('dialog');
  const key = 'members/consultants/firm-17.yaml';
  smtp.refusals['firm250@example.com'] = 550;
  await page.getByText('It has no billing contact, and lists no e-mail address.').waitFor();
  await page.getByLabel('Lapsed firms too (1)').check();
  await button(page, 'Send 301 invoices').waitFor();
  await page.getByLabel('Lapsed firms too (1)').uncheck();
  await page.getByLabel('Find a firm').fill('firm17@');
  await page.getByText(`$734.50 with HST · English${formatDate(SOON)} to ${formatDate(addYear(SOON))}`).waitFor();
  await assertAccessible(page);
  assert.equal(await page.evaluate('document.documentElement.scrollWidth'), PHONE.viewport.width);
  await page.getByLabel('Firm 17', { exact: true }).uncheck();
  await page.getByLabel('Find a firm').clear();
  for (const tab of ['Invoiced (0)', 'Due (301)']) await page.getByText(tab).click();
  await button(page, 'Send 299 invoices').waitFor();
  await page.getByLabel('Tick all').check();

  await button(page, 'Send 300 invoices').click();
  await dialog.getByText('$220,350.00').waitFor();
  const loseAnswer = (route) => route.fetch({ timeout: 0 }).then(() => route.abort());
  await page.route('**/api/renewals', loseAnswer, { times: 1 });
  await button(dialog, 'Send').click();
  await dialog.getByText('Sending again is safe').waitFor();
  await button(dialog, 'Send').click();
  await page.getByText('300 firms had one already').waitFor();
  for (const count of [100, 200, 299]) await smtp.waitFor(count);

  await page.goto(admin.url);
  await page.getByRole('link', { name: 'See which' }).click();
  await button(page.getByRole('listitem').filter({ hasText: 'Bounced' }), 'Send again').click();
  await dialog.getByLabel('Send invoices to').fill('Pat Payable <pat@example.com>');
  await button(dialog, 'Send again').click();
  await smtp.waitFor(300);
  assert.equal(new Set(smtp.messages.flatMap(({ recipients }) => recipients)).size, 300);
  assert.ok(smtp.messages.every(({ attachments }) => attachments[0].contentType === 'application/pdf'));

  await page.goto(new URL(editPath(key), admin.url).href);
  await page.getByText('Private file').click();
  await page.getByRole('link', { name: 'Dues until' }).click();
  const renewals = () => admin.git('log', '--format=%s', '--grep=Admin-action: renew').trim();
  await button(page, 'Record a payment').click();
  await dialog.getByLabel('Amount').fill('300');
  await button(dialog, 'Record $300.00').click();
  await dialog.waitFor({ state: 'detached' });
  await admin.admin.renewer.catchUp();
  assert.equal(renewals(), '');
  await button(page, 'Record a payment').click();
  await button(dialog, 'Record $434.50').click();
  await until(renewals);
  await page.goto(new URL('/history', admin.url).href);
  await page.getByText('Renew member: Firm 17').waitFor();
  await admin.admin.renewer.catchUp();
  assert.equal(renewals(), 'Renew member: Firm 17');
  assert.ok(admin.read(key).includes(addYear(SOON)));
});
