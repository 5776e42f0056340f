import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { parse } from 'csv-parse/sync';
import { backUp, restore } from '../../generator/backup/backup.ts';
import { accountsIn, entriesBetween } from '../../runtime/server/store/accounts.ts';
import { openLedger } from '../../runtime/server/store/ledger.ts';
import { addDays } from '../../runtime/shared/text/dates.ts';
import { BUYER, LINES } from '../billing/entries.ts';
import { openTestStore } from '../forms/support.ts';
import { startInbox } from '../support/smtp.ts';
import { tempDir } from '../support/temp.ts';
import { until } from '../support/until.ts';
import { assertAccessible, button, PHONE, useAdminInBrowser } from './browser.ts';
import { visitorSends } from './inbox-site.ts';

const SETTINGS = `${readFileSync(new URL('../fixtures/site/site.yaml', import.meta.url))}
billing: { taxNumber: 000000000 RT0001, taxes: [{ name: HST, rate: 13 }], howToPay: By cheque. }
`;
const GOLF = `title: Golf day
fields:
  - { label: Name, type: name, required: true }
  - { label: Email, type: email, required: true }
attendees:
  most: 4
  fields: [{ label: Player, type: name, required: true }, { label: Ticket, type: ticket, required: true }]
prices: [{ label: Golf, amount: 1000, tax: HST }]
`;

const smtp = await startInbox();
const env = { SMTP_URL: smtp.url, MAIL_TO: 'office@example.com', MAIL_FROM: 'site@example.com' };
const files = { 'site.yaml': SETTINGS, 'forms/golf.yaml': GOLF };
const { admin, open, clientFor, served } = await useAdminInBrowser({ files, env });
const owner = await clientFor();
test.after(smtp.close);

/** Two players, for $2,260.00. */
async function book(name, email) {
  const attendees = ['Ann', 'Bob'].map((player) => ({ player, ticket: 'Golf' }));
  const { id } = await visitorSends(admin.siteUrl, 'forms/golf', { name, email, attendees });
  return owner.call('GET /api/account', { id: `booking.golf.${id}` });
}

test('an owner records a part payment through a lost answer, then too much, and reverses that', async (t) => {
  const { account } = await book('Zoé <b>Côté</b>', 'zoe@example.com');
  await book('Sam Sample', 'sam@example.com');
  const page = await open(t, '/accounts', { ...PHONE, allow: [/ERR_FAILED/] });
  await page.getByText('$4,520.00').waitFor();
  await assertAccessible(page);
  await page.getByRole('searchbox').fill('cote');
  await page.getByText('Sam Sample').waitFor({ state: 'detached' });

  const dialog = page.getByRole('dialog');
  await button(page, 'Record a payment').click();
  await dialog.getByLabel('Amount').fill('1,234');
  await page.keyboard.press('Enter');
  await dialog.getByText('can be read in two ways').waitFor();
  await dialog.getByLabel('Amount').fill('1 234,50 $');
  await dialog.getByLabel('Reference').fill('Cheque 104');
  await assertAccessible(page);
  await page.route('**/api/account/payment', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(dialog, 'Record $1,234.50').click();
  await dialog.getByText('cannot be reached').waitFor();
  await button(dialog, 'Record $1,234.50').click();
  await page.getByText('$1,025.50 owed').waitFor();

  await page.getByRole('link', { name: 'Zoé <b>Côté</b>' }).click();
  await page.getByText('Cheque 104 · recorded by Olive Owner').waitFor();
  await button(page, 'Record a payment').click();
  await dialog.getByLabel('Amount').fill('$1100');
  await dialog.getByLabel('They paid $74.50 too much').check();
  await button(dialog, 'Record $1,100.00').click();
  await page.getByText('$74.50 to refund').waitFor();
  await button(page, 'Reverse').last().click();
  await button(dialog, 'Reverse it').click();
  await page.getByText('$1,025.50 owed').waitFor();

  await button(page, 'Correct').click();
  await dialog.getByLabel('Name').fill('Exemple Ltée');
  await button(dialog, 'Save').click();
  await page.getByRole('heading', { name: 'Exemple Ltée' }).waitFor();
  await assertAccessible(page);
  const [pdf] = await Promise.all([page.waitForEvent('download'), page.getByLabel('PDF of PAY-00001').click()]);
  assert.equal(readFileSync(await pdf.path(), 'latin1').slice(0, 5), '%PDF-');

  const { numbers, paid } = (await owner.call('GET /api/account', { id: account.id })).account;
  assert.deepEqual([numbers.join(' '), paid], ['INV-00001 PAY-00001 PAY-00002 PAY-00003 CN-00001 INV-00003', 123_450]);
  // A visitor's post wakes the form server's mail.
  await book('Wes Waker', 'wes@example.com');
  const papers = () => smtp.messages.filter(({ to, subject }) => to.text.includes('zoe@') && /-0000/.test(subject));
  await until(() => papers().length === numbers.length);
  assert.deepEqual(
    papers()
      .map(({ subject }) => /[A-Z]+-\d+/.exec(subject)[0])
      .sort(),
    numbers.toSorted(),
  );
});

test('the bookkeeper’s file adds up to what is owed, keeps to its dates, and holds no formula', async (t) => {
  const { account, today } = await book('=SUM(A1)', 'formula@example.com');
  const yesterday = addDays(today, -1);
  const payment = { id: randomUUID(), type: 'payment', account: account.id, amount: '$650', owed: 226_000 };
  await owner.call('POST /api/account/payment', { ...payment, date: yesterday, reference: '@cheque\n7' });
  await owner.call('POST /api/account/cancel-invoice', { invoice: account.invoice });

  const page = await open(t, '/accounts');
  await button(page, 'For the bookkeeper').click();
  const totals = await owner.call('GET /api/accounts/totals');
  await page.getByText(`The file has ${totals.count} rows`).waitFor();
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
  const rows = parse(readFileSync(await file.path()), { bom: true, columns: true });
  const sum = (column) => rows.reduce((total, row) => total + Math.round(Number(row[column]) * 100), 0);
  const { sums } = await owner.call('POST /api/accounts', { show: 'all', search: '', limit: 1 });
  assert.equal(sum('Invoiced') - sum('Received'), sums.owing.cents - sums.overpaid.cents);
  assert.deepEqual([sum('Before tax') + sum('HST 13%'), sum('Received')], [totals.invoiced, totals.received]);
  assert.deepEqual(
    rows
      .filter(({ Buyer }) => Buyer === "'=SUM(A1)")
      .map((row) => [row.Type, row['HST 13%'], row.Invoiced, row.Received]),
    [
      ['Payment', '', '', '650.00'],
      ['Invoice', '260.00', '2260.00', ''],
      ['Credit note', '-260.00', '-2260.00', ''],
    ],
  );

  const oneDay = await (await owner.send(`/api/accounts/csv?from=${yesterday}&to=${yesterday}`)).text();
  assert.deepEqual(
    parse(oneDay, { bom: true, columns: true }).map(({ Reference }) => Reference),
    ["'@cheque 7"],
  );
  assert.equal((await owner.attempt('GET /api/accounts/totals', { from: today, to: yesterday })).status, 400);
  assert.equal((await (await clientFor('editor')).send('/api/accounts/csv')).status, 403);
});

test('erasing a person says that their invoices are kept, as does the privacy page', async (t) => {
  const { account } = await book('Dana Example', 'dana@example.com');
  const page = await open(t, '/inbox/address');
  await page.getByLabel('E-mail address').fill('dana@example.com');
  await button(page, 'Look up').click();
  await button(page, 'Erase').click();
  await page.getByText('Their invoices are kept').waitFor();
  await button(page, 'Erase for good').click();
  await page.getByText('Nothing is held under').waitFor();
  const kept = await owner.call('GET /api/account', { id: account.id });
  assert.deepEqual([kept.entries[0].buyer.name, kept.account.buyer.emails], ['Dana Example', []]);
  assert.match(await served('/privacy'), /receipts are our accounts\. We keep them/);
});

test('a restored backup has the whole ledger, and its numbers go on', async (t) => {
  const { account } = await book('Bea Backup', 'bea@example.com');
  const [file, into] = [path.join(tempDir(), 'all.tar.gz'), path.join(tempDir(), 'restored')];
  await backUp(file, { ...admin.options, backupDir: path.join(tempDir(), 'none') });
  await restore(file, into);
  const [before, after] = [
    await openTestStore(t, admin.options.dataDir),
    await openTestStore(t, path.join(into, 'data')),
  ];
  const books = ({ documents }) =>
    Promise.all([accountsIn(documents, 'all'), entriesBetween(documents, '2000-01-01', '2999-01-01')]);
  assert.deepEqual(await books(after), await books(before));

  const bill = { about: { member: 'a', paysUntil: '2099-12-31' }, title: 'Dues', buyer: BUYER, lines: LINES };
  const next = await after.documents.transact((read, write) => openLedger(read, write, Date.now()).bill(bill));
  assert.equal(Number(next.invoice.slice(4)), Number(account.invoice.slice(4)) + 1);
});
