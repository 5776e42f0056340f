import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { extractText } from 'unpdf';
import { duesReminderMessage, queueDuesReminders } from '../../runtime/server/mail/dues-reminders.ts';
import { accountsOfMember } from '../../runtime/server/store/accounts.ts';
import { changeAccount } from '../../runtime/server/store/dues.ts';
import { owedOn } from '../../runtime/shared/billing/accounts.ts';
import { addDays, addYear } from '../../runtime/shared/text/dates.ts';
import { zonedTime } from '../../runtime/shared/text/time-zones.ts';
import { makeRepository, newKey, startTestAdmin } from '../admin/support.ts';
import { startInbox } from '../support/smtp.ts';
import { until } from '../support/until.ts';
import { contentWithDues, firm, mailSettings, manyFirms, SOON, today } from './site.ts';

const NEXT = addYear(SOON);
const fileOf = (name) => `members/consultants/${name.toLowerCase()}.yaml`;
const plain = ['Reversed', 'Later', 'Moved', 'Gone', 'Broken', 'Bounce', 'Changed', 'Slow', 'Cancelled'];
const contentDir = contentWithDues(
  {
    ...manyFirms(25),
    ...Object.fromEntries(plain.map((name) => [fileOf(name), firm(name)])),
    [fileOf('Undone')]: firm('Undone', { profile: ['We test.'] }),
    'members/consultants/undone.fr.yaml': 'profile: [Nous testons.]\n',
    [fileOf('Old')]: firm('Old', { paidUntil: '2021-07-19', lapsed: true }),
    [fileOf('Silent')]: firm('Silent', { office: { email: undefined } }),
    [fileOf('Draft')]: firm('Draft', { draft: true }),
    'members/associates/elan.yaml': firm('Élan <b>', { office: { city: 'Laval', province: 'QC' } }),
    'members/general-members/free.yaml': firm('Free'),
  },
  'languages: [en, fr]\n',
);
const smtp = await startInbox();
test.after(smtp.close);
smtp.refusals['bounce@example.com'] = 550;
const admin = await startTestAdmin({
  repository: makeRepository({ contentDir }),
  serve: true,
  env: mailSettings(smtp),
  today,
});
const [owner, second] = [await admin.signIn(), await admin.signIn('owner', 'Omar')];
const store = await admin.admin.submissions.use(async ({ store }) => store);

const listed = () => owner.call('GET /api/renewals');
const left = async () => (await owner.call('GET /api/renewals/left')).dates;
const mailsTo = (address) => smtp.messages.filter(({ recipients }) => recipients.includes(address));
const accountOf = async (name) => (await accountsOfMember(store.documents, `consultants/${name.toLowerCase()}`)).at(-1);
const dateIn = (file) => /paidUntil"?: "?([\d-]+)/.exec(admin.read(file))[1];
const renewalsOf = (name) =>
  admin.git('log', '--format=%H', `--grep=^Renew member: ${name}`).split('\n').filter(Boolean);

async function pay(name) {
  const [account, id] = [await accountOf(name), randomUUID()];
  const [owed, date] = [owedOn(account), today()];
  const payment = {
    id,
    type: 'payment',
    account: account.id,
    amount: `${owed / 100}`,
    date,
    reference: 'zq-cheque',
    owed,
  };
  await owner.call('POST /api/account/payment', payment);
  await left();
  return id;
}

const { firms: seen } = await listed();
const offers = seen.filter(({ obstacle }) => !obstacle).map((each) => ({ paysUntil: addYear(today()), ...each }));

test('each firm has its amount, date, language and address, or the reason why not, for owners alone', async () => {
  const named = (name) => seen.find(({ buyer }) => buyer.name === name);
  const { buyer, cents, taxes, paysUntil } = named('Élan <b>');
  assert.deepEqual([cents, taxes, paysUntil], [123450, [], NEXT]);
  assert.deepEqual(buyer, {
    name: 'Élan <b>',
    address: ['Laval, Québec'],
    language: 'fr',
    emails: ['lanb@example.com'],
  });
  assert.deepEqual([named('Old').hasLapsed, named('Old').paysUntil], [true, undefined]);
  assert.deepEqual(
    Object.fromEntries(seen.flatMap(({ buyer, obstacle }) => (obstacle ? [[buyer.name, obstacle]] : []))),
    {
      Draft: 'It is a draft.',
      Free: 'Its category has no dues.',
      Silent: 'It has no billing contact, and lists no e-mail address.',
    },
  );
  const editor = await admin.signIn('editor');
  for (const name of ['GET /api/renewals', 'POST /api/renewals', 'GET /api/renewals/left'])
    assert.equal((await editor.attempt(name, {})).status, 403);
  const tooLate = await owner.attempt('POST /api/renewals', { offers: [{ ...offers[0], paysUntil: '2999-01-01' }] });
  assert.match(tooLate.body.message, /within the next two years/);
  assert.equal(addYear('2028-02-29'), '2029-02-28');
});

test('a sending that is cut short is finished by two owners at once, at the price that was seen', async (t) => {
  const { membership } = (await owner.call('GET /api/record', { key: 'site.yaml' })).published.values;
  await owner.publish('site.yaml', {
    membership: { ...membership, dues: membership.dues.with(0, { category: 'consultants', amount: '999' }) },
  });
  const address = { member: 'consultants/changed', was: ['changed@example.com'], emails: ['ap@example.com'] };
  await owner.call('PUT /api/renewals/address', address);

  const { transact } = store.documents;
  let batches = 0;
  t.mock.method(store.documents, 'transact', (work, contested) =>
    contested === 'the ledger' && ++batches === 2 ? Promise.reject(new Error('Disk full')) : transact(work, contested),
  );
  assert.equal((await owner.attempt('POST /api/renewals', { offers })).status, 503);
  const results = await Promise.all([owner, second].map((who) => who.call('POST /api/renewals', { offers })));
  assert.equal(results[0].sent + results[1].sent, offers.length - 20 - 1);
  assert.deepEqual(
    results.map(({ changed }) => changed),
    [['Changed'], ['Changed']],
  );

  const { invoices } = await listed();
  assert.deepEqual(
    invoices.map(({ number }) => Number(number.slice(4))).sort((a, b) => a - b),
    offers.slice(1).map((_, at) => at + 1),
  );
  assert.deepEqual([...new Set(invoices.map(({ owed }) => owed))].sort(), [123450, 73450]);
  await smtp.waitFor(invoices.length - 1);
  assert.equal(new Set(smtp.messages.map(({ recipients }) => `${recipients}`)).size, smtp.messages.length);
  assert.match(mailsTo('lanb@example.com')[0].subject, /Facture .*Adhésion jusqu’au/);
});

test('a late retry does not bring back a cancelled invoice, which can be sent anew', async () => {
  await owner.call('POST /api/account/cancel-invoice', { invoice: (await accountOf('Cancelled')).invoice });
  assert.equal((await owner.call('POST /api/renewals', { offers })).sent, 0);
  const again = (await listed()).firms.filter(({ buyer }) => buyer.name === 'Cancelled');
  assert.equal((await owner.call('POST /api/renewals', { offers: again })).sent, 1);
  assert.equal(owedOn(await accountOf('Cancelled')), 99900);
});

test('a bounce shows beside its firm, and goes once to the corrected address', async () => {
  const { account, member, buyer, failure } = await until(async () =>
    (await listed()).invoices.find((it) => it.failure),
  );
  assert.deepEqual([buyer.name, (await owner.call('GET /api/renewals/left')).bounced], ['Bounce', 1]);
  assert.match(failure.reason, /bounce@example.com/);
  const correct = (emails) => owner.attempt('PUT /api/renewals/address', { member, was: buyer.emails, emails });
  assert.match((await correct(['pat'])).body.message, /"pat" is not an e-mail address/);
  await correct(['pat@example.com']);
  assert.equal((await correct(['lee@example.com'])).status, 409);
  await owner.call('POST /api/renewals/resend', { account });
  await until(async () => mailsTo('pat@example.com').length > 0 && (await store.waitingMail(1)).length === 0);
  await second.call('POST /api/renewals/resend', { account });
  assert.deepEqual([mailsTo('pat@example.com').length, await store.waitingMail(1)], [1, []]);
  assert.equal((await owner.call('GET /api/renewals/left')).bounced, 0);
});

test('a firm downloads its own papers through its link, and no other firm’s', async () => {
  await fetch(`${admin.siteUrl}members/link`, { method: 'POST', body: '{"email":"lanb@example.com","lang":"fr"}' });
  const link = admin.siteUrl + (await until(() => /members\/link\?\S+/.exec(mailsTo('lanb@example.com')[1]?.text)));
  const html = await (await fetch(link)).text();
  assert.match(html, /1\s234,50\s\$ à payer/);
  const [, own] = /href="(\?token=[^"]*paper=[^"]*)"/.exec(html);
  const pdf = await fetch(new URL(own.replaceAll('&amp;', '&'), link));
  const { text } = await extractText(new Uint8Array(await pdf.arrayBuffer()), { mergePages: true });
  assert.match(text, /Élan <b>.*Cotisation \(Membres associés\)/s);
  assert.equal((await fetch(`${link}&paper=${(await accountOf('Slow')).invoice}`)).status, 404);
});

test('the date moves once, and not again after an undo, even when a kill lost the note of it', async () => {
  const since = Date.now();
  await pay('Undone');
  const [commit] = renewalsOf('Undone');
  assert.equal(dateIn(fileOf('Undone')), NEXT);
  assert.equal(admin.git('show', '--numstat', '--format=', commit).trim(), `1\t1\tcontent/${fileOf('Undone')}`);
  assert.match(admin.git('show', commit), /Author: Olive Owner/);
  assert.doesNotMatch(admin.git('show', '--format=%B', commit), /zq-cheque|734\.|INV-/);
  await owner.call('POST /api/undo', { commit });
  const { id } = await accountOf('Undone');
  await store.documents.transact(changeAccount(id, { isApplied: false, moving: { file: fileOf('Undone'), since } }));
  assert.deepEqual([await left(), dateIn(fileOf('Undone')), renewalsOf('Undone').length], [[], SOON, 1]);
  assert.ok(!(await listed()).firms.some(({ buyer }) => buyer.name === 'Undone'));
});

test('a reversal leaves the date to an owner, and a new payment follows their undo', async () => {
  await owner.call('POST /api/account/reverse', { payment: await pay('Reversed') });
  assert.match((await left())[0].message, /A payment was reversed, but it is still paid until/);
  await owner.call('POST /api/undo', { commit: renewalsOf('Reversed')[0] });
  await until(async () => !(await accountOf('Reversed')).isApplied);
  const payment = await pay('Reversed');
  assert.equal(dateIn(fileOf('Reversed')), NEXT);
  await owner.call('POST /api/account/reverse', { payment });
  await owner.call('DELETE /api/renewals/left', { account: (await left())[0].account });
  assert.deepEqual([await left(), dateIn(fileOf('Reversed'))], [[], NEXT]);
});

test('a later date stays, a lapsed firm returns, and a moved firm keeps its unpublished work', async () => {
  await owner.publish(fileOf('Later'), { paidUntil: '2099-01-01' });
  await pay('Later');
  assert.equal(dateIn(fileOf('Later')), '2099-01-01');

  await pay('Old');
  assert.match(admin.built('/members/consultants/old'), /Old/);

  const { key } = await owner.publish(fileOf('Moved'), {}, { group: 'associates', name: 'renamed' });
  await second.save(key, { services: ['radon'] });
  await pay('Moved');
  assert.doesNotMatch(admin.read(key), /radon/);
  assert.equal((await second.call('POST /api/publish', { key })).outcome, 'published');
  assert.deepEqual([dateIn(key), admin.read(key).includes('radon')], [NEXT, true]);
});

test('when the date cannot be published, the payment stands and Home says what is left', async () => {
  const [key, text] = [fileOf('Broken'), admin.read(fileOf('Broken'))];
  writeFileSync(path.join(contentDir, key), text.replace('"ON"', '"Atlantis"'));
  await pay('Broken');
  assert.equal(owedOn(await accountOf('Broken')), 0);
  assert.match((await left())[0].message, /has paid until .* needs mending/);
  writeFileSync(path.join(contentDir, key), text);
  admin.git('checkout', '--quiet', '--detach');
  assert.match((await left())[0].message, /could not be moved. Nothing was published/);
  admin.git('checkout', '--quiet', '-');
  assert.deepEqual([await left(), dateIn(key)], [[], NEXT]);

  const { hash } = (await owner.call('GET /api/record', { key: fileOf('Gone') })).published;
  const { commit } = await owner.call('POST /api/delete', { key: fileOf('Gone'), hash });
  await pay('Gone');
  assert.match((await left())[0].message, /It has been deleted/);
  const added = await owner.publish(newKey('members'), JSON.parse(firm('Gone')), { group: 'consultants' });
  const { member, obstacle } = (await listed()).firms.find(({ buyer }) => buyer.name === 'Gone');
  assert.deepEqual(await owner.call('GET /api/member-file/accounts', { member }), []);
  assert.match(obstacle, /A deleted member of this name has invoice INV/);
  for (const each of [added.commit, commit]) await owner.call('POST /api/undo', { commit: each });
  await until(() => dateIn(fileOf('Gone')) === NEXT);
});

test('reminders come once each, as one after downtime, and stop on payment or credit', async () => {
  await until(async () => (await store.waitingMail(1)).length === 0);
  const readSiteFile = (file) => readFileSync(path.join(admin.options.outDir, file), 'utf8');
  const on = (days) => ({ store, readSiteFile, now: () => Date.parse(zonedTime(addDays(today(), days), '09:00')) });
  const [slow, paying, credited] = await Promise.all(['Slow', 'Firm-1', 'Firm-2'].map(accountOf));
  const messageFor = ({ invoice }, days) => duesReminderMessage(on(days), { invoice });

  /** Two servers run the day's schedule. Resolves to the invoices of those three that it queued. */
  async function remindedOn(days) {
    await Promise.all([on(days), on(days)].map(queueDuesReminders));
    const queued = (await store.waitingMail(100)).filter(({ type }) => type === 'duesReminder');
    assert.ok(queued.every(({ bulk }) => bulk));
    for (const mail of queued) await store.updateMail(mail, { attempts: 1, dueAt: null });
    return [slow, paying, credited].map(
      ({ invoice }) => queued.filter(({ values }) => values.invoice === invoice).length,
    );
  }

  assert.deepEqual(await remindedOn(20), [0, 0, 0]);
  assert.deepEqual(await remindedOn(44), [1, 1, 1]);
  const { text, to, attachments } = await messageFor(slow, 44);
  assert.match(text, /Slow has \$734.50 left to pay on invoice INV-\d+.* It was due by .*By cheque/s);
  assert.deepEqual([to, attachments.length], ['slow@example.com', 1]);
  await pay('Firm-1');
  await owner.call('POST /api/account/cancel-invoice', { invoice: credited.invoice });
  assert.deepEqual([await messageFor(paying, 44), await messageFor(credited, 44)], [undefined, undefined]);
  assert.deepEqual(await remindedOn(45), [0, 0, 0]);
  assert.deepEqual(await remindedOn(51), [1, 0, 0]);
  assert.deepEqual(await remindedOn(90), [0, 0, 0]);
});
