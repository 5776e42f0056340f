// The office's side of a group booking: building the form, taking and changing bookings, the door list and the export.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { parse } from 'csv-parse/sync';
import { extractText } from 'unpdf';
import { paymentStateOf } from '../../runtime/server/staff/payment-state.ts';
import { runCli } from '../support/cli.ts';
import { frenchContent } from '../support/french.ts';
import { assertAccessible, button, editPath, PHONE, publish, useAdminInBrowser } from './browser.ts';
import { visitorSends } from './inbox-site.ts';
import { makeRepository, newKey } from './support.ts';

const contentDir = frenchContent();
appendFileSync(
  path.join(contentDir, 'site.yaml'),
  'billing: { taxNumber: 000000000 RT0001, taxes: [{ name: HST, rate: 13 }], howToPay: By cheque. }\n',
);
const { admin, open, clientFor } = await useAdminInBrowser({ repository: makeRepository({ contentDir }) });
const owner = await clientFor('owner');
const [kind, key] = ['golf', 'forms/golf.yaml'];

const person = (name, ticket = 'Members') => ({ name, ticket });
const phoned = (name, attendees, more) => ({ kind, id: randomUUID(), values: { name }, attendees, ...more });

async function exported(kind = 'golf') {
  const init = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify({ kind }) };
  return Buffer.from(await (await owner.send('/api/inbox/csv', init)).arrayBuffer()).toString();
}

async function paperText(id) {
  const response = await owner.send(`/api/paper?id=${id}`);
  return (await extractText(new Uint8Array(await response.arrayBuffer()), { mergePages: true })).text;
}

test('an owner builds a group form with tickets and tax, and translates it', async (t) => {
  const page = await open(t, '/content/forms/new');
  await button(page, 'Group booking with tickets').click();
  await page.getByLabel('Title').fill('Golf');
  await page.getByLabel('Use group bookings').uncheck();
  assert.equal(await page.getByLabel('Most people').count(), 0);
  await page.getByLabel('Use group bookings').check();
  await page.getByLabel('Places').fill('6');
  const [first, second] = ['Price 1', 'Price 2'].map((name) => page.getByRole('group', { name }));
  await first.getByLabel('Amount').fill('$225');
  await first.getByLabel('Tax').fill('hst');
  await button(page, 'Add another price').click();
  await second.getByLabel('For whom').fill('Dinner only');
  await second.getByLabel('Amount').fill('65.50');
  await second.getByLabel('Tax').fill('HTS');
  await button(page, 'Publish').click();
  await second.getByText('no tax named "HTS"').waitFor();
  await page.setViewportSize({ width: 1440, height: 2300 });
  await second.getByLabel('Tax').fill('HST');
  await page.frameLocator('iframe >> visible=true').getByRole('group', { name: 'Person 1' }).waitFor();
  await assertAccessible(page);
  assert.equal((await publish(page)).key, key);

  const { values } = (await owner.call('GET /api/record', { key })).published;
  const french = (items, labels) => items.map((item, at) => ({ ...item, 'label@fr': labels[at] }));
  await owner.publish(key, {
    'title@fr': 'Tournoi',
    attendees: { ...values.attendees, fields: french(values.attendees.fields, ['Nom', 'Billet']) },
    prices: french(values.prices, ['Membres', 'Souper seulement']),
  });
  assert.match(admin.built('fr/fill-in/golf'), /Billet[\s\S]*Souper seulement/);
});

test('on a phone, the office books four, swaps one, drops one and records a payment', async (t) => {
  const page = await open(t, '/inbox/form/golf', { ...PHONE, allow: [/ERR_FAILED|409/] });
  const dialog = page.getByRole('dialog').last();
  const personAt = (number) => dialog.getByRole('group', { name: `Person ${number}` });
  await button(page, 'Add a booking').click();
  await page.keyboard.type('Dana Example');
  await dialog.getByLabel('Company').fill('Example 李 Ltd.');
  for (const [at, name] of ['Zed Sample', 'Dana Example', 'Bo Sample', 'Cy Sample'].entries()) {
    if (at > 0) await button(dialog, 'Add a person').click();
    await personAt(at + 1)
      .getByLabel('Name')
      .fill(name);
    await personAt(at + 1)
      .getByLabel('Ticket')
      .selectOption(at < 3 ? 'Members' : 'Dinner only');
  }
  await dialog.getByText('$836.77').waitFor();
  await assertAccessible(page);
  // The server takes it, and its answer is lost.
  await page.route('**/api/inbox/sign-up', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(dialog, 'Add').click();
  await dialog.getByRole('alert').waitFor();
  await button(dialog, 'Add').click();
  await page.getByText('4 of 6 confirmed').waitFor();
  await page.getByText('Owes $836.77').waitFor();

  await button(page, 'Dana Example').click();
  await dialog.getByText('李 (U+674E)').waitFor();
  await button(dialog, 'Change people…').click();
  await personAt(1).getByLabel('Name').fill('=Al Sample');
  await button(dialog, 'Remove person 3').click();
  assert.equal(await personAt(3).getByLabel('Name').inputValue(), 'Cy Sample');
  await button(dialog, 'Save').click();
  await page.getByRole('link', { name: 'INV-00002 (PDF)' }).waitFor();
  await button(dialog, 'Record a payment').click();
  await dialog.getByLabel('Amount').fill('500');
  await page.keyboard.press('Enter');
  await dialog.getByText('Owes $82.52').waitFor();
  await assertAccessible(page);
  await button(dialog, 'Close').click();
  await page.getByRole('listitem').getByText('Owes $82.52').waitFor();

  await visitorSends(admin.siteUrl, 'forms/golf', {
    name: 'Eve',
    email: 'eve@example.com',
    attendees: [person('Eve')],
  });
  await page.getByRole('link', { name: 'Door list' }).click();
  await page.getByText('Owed in all: $336.77').waitFor();
  const rows = await page
    .locator('tbody tr')
    .evaluateAll((all) => all.map((row) => [...row.cells].slice(1, 5).map((cell) => cell.textContent)));
  assert.deepEqual(rows, [
    ['=Al Sample', 'See Dana Example', 'Dana Example', 'Members'],
    ['Cy Sample', 'See Dana Example', 'Dana Example', 'Dinner only'],
    ['Dana Example', '$82.52', 'Dana Example', 'Members'],
    ['Eve', '$254.25', 'Eve', 'Members'],
  ]);
});

test('the export has a row for each person and each debt once, from the admin and the command line alike', async () => {
  const csv = await exported();
  const columns = [
    'Name',
    'Attendee',
    'Attendee: Name',
    'Attendee: Ticket',
    'Price before tax',
    'Booking total',
    'Owed',
    'Invoice',
  ];
  assert.deepEqual(
    parse(csv, { bom: true, columns: true }).map((row) => columns.map((heading) => row[heading])),
    [
      ['Dana Example', '1 of 3', "'=Al Sample", 'Members', '225.00', '582.52', '82.52', 'INV-00002'],
      ['Dana Example', '2 of 3', 'Dana Example', 'Members', '225.00', '', '', 'INV-00002'],
      ['Dana Example', '3 of 3', 'Cy Sample', 'Dinner only', '65.50', '', '', 'INV-00002'],
      ['Eve', '1 of 1', 'Eve', 'Members', '225.00', '254.25', '254.25', 'INV-00003'],
    ],
  );
  const { stdout, stderr } = await runCli(['submissions', 'export', kind, '--data', admin.options.dataDir]);
  assert.equal(stdout, csv, stderr);
});

test('a booking by phone is checked, may be in French, and is not changed from an old screen', async () => {
  const refusal = async (name, input) => (await owner.attempt(name, input)).body.message;
  const add = 'POST /api/inbox/sign-up';
  assert.match(await refusal(add, phoned('Gil', [person('Gil', '')])), /Ticket \(person 1\)/);
  assert.match(
    await refusal(
      add,
      phoned(
        'Gil',
        ['A', 'B', 'C'].map((name) => person(name)),
      ),
    ),
    /room for only 2/,
  );
  const sent = phoned('Gil', [person('Gil', 'Dinner only')], { isFrench: true });
  const ref = { kind, id: (await owner.call(add, sent)).id };
  assert.match(await paperText('INV-00004'), /Facture[\s\S]*Tournoi[\s\S]*Souper seulement/);
  assert.match(await refusal(add, { ...sent, attendees: [person('Other')] }), /added by an earlier try/);

  const change = 'POST /api/inbox/booking';
  const swap = { ...ref, revision: 0, attendees: [person('Hal', 'Dinner only')] };
  await owner.call(change, swap);
  await owner.call(change, swap);
  assert.equal((await owner.call('GET /api/inbox/booking', ref)).account.invoice, 'INV-00004');
  assert.match(await refusal(change, { ...swap, attendees: [person('Ida')] }), /Somebody has just changed/);
  assert.match(
    await refusal(change, { ...swap, revision: 1, attendees: ['A', 'B', 'C'].map((name) => person(name)) }),
    /no free place/,
  );

  await owner.call('POST /api/inbox/cancel', ref);
  assert.equal((await owner.call('GET /api/inbox/booking', ref)).entry.owed, 0);
  assert.match(await refusal(change, { ...swap, revision: 1 }), /has been cancelled/);
  assert.equal((await owner.attempt('GET /api/paper', { id: 'INV-00099' })).status, 404);
});

test('a ticket that was sold can be reworded, and a booking outlives its form at its own prices', async (t) => {
  const page = await open(t, editPath(key), PHONE);
  const price = page.getByRole('group', { name: 'Price 1' });
  await price.getByRole('button', { name: /^Members/ }).click();
  await price.getByLabel('For whom').fill('Golf and dinner');
  await price.getByLabel('Amount').fill('300');
  await button(page, 'Publish').click();
  await page.getByText('The ticket “Members” is now “Golf and dinner”').waitFor();
  await Promise.all([page.waitForResponse('**/api/publish'), button(page.getByRole('dialog'), 'Publish').click()]);
  assert.match(await exported(), /"Eve","Golf and dinner","225.00"/);

  const { hash } = (await owner.call('GET /api/record', { key })).published;
  assert.equal((await owner.call('POST /api/delete', { key, hash })).outcome, 'published');
  const eve = (await owner.call('GET /api/inbox/door-list', { kind })).at(-1);
  await owner.call('POST /api/inbox/booking', {
    kind,
    id: eve.id,
    revision: 0,
    attendees: [person('Eve'), person('Fay')],
  });
  assert.match(await paperText('INV-00005'), /Members 2 \$225.00 \$450.00/);
});

test('a lone sender’s ticket is taken by phone and changed, and what was paid for it falls due back', async () => {
  const fields = [
    { label: 'Name', type: 'name' },
    { label: 'Email', type: 'email', required: true },
    { label: 'Ticket', type: 'ticket' },
  ];
  const prices = [
    { label: 'Guest', amount: '40' },
    { label: 'Speaker', amount: '0' },
  ];
  await owner.publish(newKey('forms'), { title: 'Lunch', fields, prices });
  const ref = { kind: 'lunch', id: randomUUID() };
  await owner.call('POST /api/inbox/sign-up', { ...ref, values: { name: 'Jo', ticket: 'Guest' } });
  const { account } = await owner.call('GET /api/inbox/booking', ref);
  const payment = { id: randomUUID(), type: 'payment', account: account.id, date: account.since, reference: '' };
  await owner.call('POST /api/account/payment', { ...payment, amount: '40', owed: 4000 });
  assert.match(await exported('lunch'), /"Confirmed","Yes","1 of 1","Guest","40.00","40.00","0.00"/);
  await owner.call('POST /api/inbox/booking', { ...ref, revision: 0, attendees: [{ ticket: 'Speaker' }] });
  assert.match(await exported('lunch'), /"Speaker","0.00","0.00","-40.00"/);
});

test('with no billing, a confirmed booking owes its total until it is ticked as paid', () => {
  const party = { fields: [{ name: 't', type: 'ticket' }], tickets: [{ value: 'A', cents: 500, taxes: [] }] };
  const booking = { party, attendees: [{ t: 'A' }, { t: 'A' }] };
  const places = [{ status: 'confirmed' }, { status: 'confirmed', paid: true }, { status: 'waiting' }];
  assert.deepEqual(
    places.map((place) => paymentStateOf({ booking, place }).owed),
    [1000, 0, 0],
  );
});
