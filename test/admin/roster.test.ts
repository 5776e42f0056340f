import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { csv, workbook } from '../roster/support.ts';
import { makePdf } from '../support/media.ts';
import { assertAccessible, button, editPath, PHONE, useAdminInBrowser } from './browser.ts';

const QUILLFEN = 'members/consultants/quillfen.yaml';
const member = (company, more = '') =>
  `contacts:\n  - company: ${company}\n    phone: 705-555-0100\n    city: Barrie\n    province: Ontario\n${more}`;

const { admin, open, served, clientFor } = await useAdminInBrowser({
  files: {
    [QUILLFEN]: member('Quillfen Labs', 'paidUntil: 2025-12-31\n'),
    'members/consultants/moth.yaml': member('Mothwick', 'profile: [Written by hand.]\n'),
    'members/consultants/gone.yaml': member('Gonecroft'),
  },
});

const HEADINGS = ['Category', 'Company', 'City', 'Province', 'Phone', 'Status', 'Dues owing'];
const row = (company, phone = '705-555-0100', status = '') => [
  'Consultants',
  company,
  'Barrie',
  'ON',
  phone,
  status,
  '$1,235',
];
const commits = () => Number(admin.git('rev-list', '--count', 'HEAD'));
const publishButton = (page) => page.getByRole('button', { name: 'Publish these changes' });
const choose = (page, data, name = 'roster.xlsx') =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(data) });

test('an editor reads what a workbook would change, publishes it, and downloads the result', async (t) => {
  const { email } = (await clientFor('editor')).person;
  const page = await open(t, '/', { role: null });
  await page.getByLabel('E-mail address').fill(email);
  await page.getByRole('button', { name: 'I already have a code' }).click();
  await page.getByLabel('Sign-in code').fill(await admin.admin.accounts.codeFor(email));
  await page.getByRole('button', { name: 'Sign in' }).click();
  await page.getByRole('link', { name: 'Members', exact: true }).click();
  await page.getByText('About to lapse').click();
  await page.getByText(/Paid until December 31, 2025\. Leaves the site after January 30/).waitFor();
  assert.deepEqual(await page.locator('.row-title').allInnerTexts(), ['Quillfen Labs']);
  assert.equal(await page.getByText('Documents running out').count(), 0);

  await page.getByRole('link', { name: 'Update from a spreadsheet' }).click();
  await choose(page, csv([HEADINGS, row('Quillfen Labs', '555')]), 'first try.csv');
  await page.getByText('Row 2, column E (Phone)').waitFor();
  assert.equal(await publishButton(page).count(), 0);

  const before = commits();
  const rows = [HEADINGS, row('Quillfen Labs', '705-555-0199'), row('Mothwick', undefined, 'Lapsed'), row('Newt & Co')];
  const data = await workbook(['2026', rows], ['2025', [HEADINGS, row('Oldco')]]);
  await choose(page, data);
  await page.getByRole('button', { name: '2026' }).click();
  await page.getByText('Kept, though not in the spreadsheet: 1 member').waitFor();
  await page.getByLabel('Remove what the spreadsheet leaves out').check();
  await page.getByText('To be removed: 1 member').waitFor();
  const report = await page.getByRole('region', { name: 'roster.xlsx' }).innerText();
  assert.match(
    report,
    /"Dues owing" was left out[\s\S]*Gonecroft[\s\S]*705-555-0100 → 705-555-0199[\s\S]*Leaves the site/,
  );
  await assertAccessible(page);
  assert.equal(commits(), before);

  await publishButton(page).click();
  await page.getByText('The roster was imported.').waitFor();
  assert.equal(commits(), before + 1);
  assert.equal(
    admin.git('log', '-1', '--format=%an: %s'),
    'Eddie Editor: Import the roster: 1 added, 2 changed, 1 removed',
  );
  const list = await served('/members/consultants');
  assert.match(list, /Newt &amp; Co[\s\S]*705-555-0199/);
  assert.doesNotMatch(list, /Mothwick|Gonecroft|Oldco/);
  assert.match(admin.read('members/consultants/moth.yaml'), /Written by hand[\s\S]*lapsed: true/);

  const arriving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download the roster' }).click();
  const saved = readFileSync(await (await arriving).path());
  assert.match(String(saved), /Mothwick.*Lapsed/);
  await choose(page, saved, (await arriving).suggestedFilename());
  await page.getByText('The site already matches this spreadsheet').waitFor();

  await page.goto(new URL('/roster', admin.url).href);
  await page.getByRole('radiogroup').getByText('Lapsed').click();
  await page.getByText('Marked as lapsed').waitFor();
  await page.getByRole('link', { name: 'Mothwick' }).click();
  await page.locator('.editor-bar').getByText('Lapsed').waitFor();
});

test('on a phone: a dropped connection loses nothing, and a colleague’s change is read before publishing', async (t) => {
  const page = await open(t, '/content/members/import', { ...PHONE, allow: [/ERR_INTERNET_DISCONNECTED/] });
  await page.context().setOffline(true);
  await choose(page, csv([HEADINGS, row('Quillfen Labs', '705-555-0177')]), 'roster.csv');
  await page.getByText('The admin cannot be reached').waitFor();
  await page.context().setOffline(false);
  await page.getByRole('region', { name: 'roster.csv' }).getByRole('button', { name: 'Try again' }).click();
  await publishButton(page).waitFor();

  const contacts = [{ company: 'Quillfen Labs', phone: '705-555-0155', city: 'Barrie', province: 'Ontario' }];
  await (await clientFor('editor')).publish(QUILLFEN, { contacts });
  await publishButton(page).click();
  await page.getByText('Somebody changed the site while you were reading').waitFor();
  await page.getByText('705-555-0155 → 705-555-0177').waitFor();
  assert.match(await served('/members/consultants'), /705-555-0155/);
  assert.equal(await page.evaluate('document.documentElement.scrollWidth'), PHONE.viewport.width);

  await publishButton(page).click();
  await page.getByText('The roster was imported.').waitFor();
  assert.match(await served('/members/consultants'), /705-555-0177/);
});

test('a file that is no roster, or is too large, is refused in words', async () => {
  const { send } = await clientFor('editor');
  for (const [body, wording] of [
    ['Dear member', /No row of column headings/],
    [Buffer.alloc(10_000_001), /larger than 10 MB/],
  ]) {
    const response = await send('/api/roster/preview', { method: 'PUT', body });
    assert.equal(response.status, 422);
    assert.match((await response.json()).message, wording);
  }
});

const PAT = { name: 'Pat Payable', email: 'pat@example.com' };
const fileOf = async (key) => (await clientFor()).call('GET /api/member-file', { key });
const importRows = async (rows) => {
  const { send } = await clientFor('editor');
  const put = async (address) => (await send(address, { method: 'PUT', body: csv([HEADINGS, ...rows]) })).json();
  const { fingerprint } = await put('/api/roster/preview');
  assert.equal((await put(`/api/roster?fingerprint=${fingerprint}`)).outcome, 'published');
};

test('on a phone, an owner keeps a member’s private file, and overwrites nothing of a colleague’s', async (t) => {
  const page = await open(t, editPath(QUILLFEN), { ...PHONE, allow: [/ERR_INTERNET_DISCONNECTED|status of 422/] });
  const dialog = page.getByRole('dialog');
  const save = () => button(dialog, 'Save').click();
  await page.getByText('Private file').click();

  await button(page, 'Add a document').click();
  await choose(dialog, 'MZ not a document', 'insurance.pdf');
  await dialog.getByLabel('What it is').fill('Insurance');
  await dialog.getByLabel('Good until').fill('2026-02-01');
  await save();
  await dialog.getByText('insurance.pdf is not a PDF').waitFor();
  await choose(dialog, makePdf('Policy 1'), 'insurance.pdf');
  await page.context().setOffline(true);
  await save();
  await dialog.getByText('The admin cannot be reached').waitFor();
  await page.context().setOffline(false);
  await save();
  const arriving = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Insurance' }).click();
  assert.deepEqual(readFileSync(await (await arriving).path()), Buffer.from(makePdf('Policy 1')));

  await button(page, 'Add a contact').click();
  await dialog.getByLabel('Name').fill(PAT.name);
  await dialog.getByLabel('E-mail address').fill(PAT.email);
  await save();

  await button(page, 'Edit the notes').click();
  await dialog.getByRole('textbox').fill('Pays by cheque.');
  const theirs = { member: 'consultants/quillfen', was: '', notes: 'Call in May.' };
  await (await clientFor('owner', 'Otto Other')).call('PUT /api/member-file/notes', theirs);
  await save();
  await dialog.getByText('Call in May.').waitFor();
  assert.equal((await fileOf(QUILLFEN)).notes, 'Call in May.');
  await dialog.getByRole('textbox').fill('Call in May. Pays by cheque.');
  await save();
  await page.locator('.member-file').getByText('Call in May. Pays by cheque.').waitFor();
  await dialog.waitFor({ state: 'detached' });
  await assertAccessible(page);
  assert.equal(await page.evaluate('document.documentElement.scrollWidth'), PHONE.viewport.width);

  await page.goto(new URL('/content/members?show=documents', admin.url).href);
  await page.getByText('Insurance, good until February 1, 2026').waitFor();
  assert.deepEqual(await page.locator('.row-title').allInnerTexts(), ['Quillfen Labs']);
  assert.doesNotMatch(admin.git('log', '-p') + (await served('/members/consultants/quillfen')), /Payable|cheque/);
});

test('a private file follows its firm, passes to no newcomer, and loses an erased contact', async () => {
  const owner = await clientFor();
  const [first, moved, member] = ['members/consultants/vole.yaml', 'members/associates/vole.yaml', 'consultants/vole'];
  await importRows([row('Vole', '705-555-0111')]);
  const contact = { name: 'Val', email: 'Val@example.com' };
  const setContact = async (change) =>
    (await owner.attempt('PUT /api/member-file/contact', { member, ...change })).status;
  assert.deepEqual([await setContact({ contact }), await setContact({ contact })], [200, 200]);
  assert.equal(await setContact({ was: { ...contact, name: 'Stale' }, contact: PAT }), 409);
  assert.equal(await setContact({ contact: { name: '', email: 'val' } }), 400);

  const add = (expires, text) =>
    owner.send(`/api/member-file/document?${new URLSearchParams({ member, label: 'WSIB', name: 'a.pdf', expires })}`, {
      method: 'POST',
      body: makePdf(text),
    });
  const due = async () => (await owner.call('GET /api/roster'))[1].records.some(({ source }) => source === first);
  await add('2026-01-01', 'Old');
  await add('2026-01-01', 'Old');
  assert.equal(await due(), true);
  await add('2027-01-01', 'Renewed');
  assert.equal(await due(), false);
  const [{ fileId }, ...older] = (await fileOf(first)).documents;
  assert.equal(older.length, 1);
  await owner.call('DELETE /api/member-file/document', { member, fileId });
  assert.deepEqual([(await owner.send(`/api/inbox/file?id=${fileId}`)).status, await due()], [404, true]);

  await importRows([row('Vole', '705-555-0111').with(0, 'Associates')]);
  assert.deepEqual((await fileOf(moved)).billingContacts, [contact]);
  const address = { address: 'val@example.com' };
  assert.deepEqual((await owner.call('POST /api/inbox/address', address)).billedFor, ['Vole']);

  const { published } = await owner.call('GET /api/record', { key: moved });
  await owner.call('POST /api/delete', { key: moved, hash: published.hash });
  await importRows([row('Vole', '705-555-0122')]);
  assert.deepEqual(await fileOf(first), { member: `${member}-2`, billingContacts: [], notes: '', documents: [] });

  assert.equal((await owner.call('POST /api/inbox/address/erase', address)).count, 1);
  assert.deepEqual((await owner.call('POST /api/inbox/address', address)).billedFor, []);

  assert.deepEqual(await owner.call('GET /api/member-file/left'), [{ member, holds: '1 document' }]);
  await owner.call('PUT /api/member-file/notes', { member: `${member}-2`, was: '', notes: 'Still a member.' });
  assert.equal((await owner.attempt('DELETE /api/member-file', { member: `${member}-2` })).status, 409);
  await owner.call('DELETE /api/member-file', { member });
  assert.deepEqual(await owner.call('GET /api/member-file/left'), []);
  assert.equal((await owner.send(`/api/inbox/file?id=${older[0].fileId}`)).status, 404);
});
