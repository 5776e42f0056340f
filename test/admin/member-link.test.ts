import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { firmLinkFor } from '../../runtime/server/staff/links.ts';
import { openFile } from '../../runtime/server/store/files.ts';
import { changeMemberFile, readMemberFile } from '../../runtime/server/store/member-files.ts';
import { forgetExpiredLinks, MEMBER_LINKS } from '../../runtime/server/store/member-links.ts';
import { openProposals } from '../../runtime/server/store/proposals.ts';
import { pdf } from '../forms/sample-files.ts';
import { DAY } from '../forms/support.ts';
import { useBrowser } from '../support/browser.ts';
import { makeContent, writeFiles } from '../support/site.ts';
import { startInbox } from '../support/smtp.ts';
import { until } from '../support/until.ts';
import { assertAccessible, button, PHONE, publish } from './browser.ts';
import { makeRepository, startTestAdmin } from './support.ts';

const office = (company, email, more = 'city: Barrie, province: ON') =>
  `  - { company: ${company}, email: ${email}, ${more} }\n`;
const contentDir = makeContent({
  'pages/your-listing.md': '---\ntitle: Your Listing\n---\n',
  'members/consultants/quill.yaml': `contacts:
${office('Quillfen Labs', 'quill@example.com', 'address: 1 Lake St, city: Barrie, province: ON, latitude: 44.39, longitude: -79.69, website: example.com')}
paidUntil: 2099-03-31
`,
  'members/consultants/tern.yaml': `contacts:
${office('Tern Air', 'tern@example.com', 'phone: 705-555-0101, city: Barrie, province: ON')}
${office('Tern Air', 'north@example.com', 'city: Sudbury, province: ON, latitude: 46.49, longitude: -81')}
services: [mould]
`,
  'members/associates/moth.yaml': `contacts:\n${office('Mothwick', 'moth@example.com')}paidUntil: 2021-07-19\n`,
  'members/associates/wren.yaml': `contacts:\n${office('Wren', 'wren@example.com')}`,
  'members/associates/lark.yaml': `contacts:\n${office('Lark', 'lark@example.com')}`,
});
writeFiles(contentDir, { 'site.yaml': `${readFileSync(`${contentDir}/site.yaml`, 'utf8')}\nlanguages: [en, fr]\n` });

const smtp = await startInbox();
test.after(smtp.close);
const env = { SMTP_URL: smtp.url, MAIL_TO: 'office@example.com', MAIL_FROM: 'site@example.com' };
const openPage = useBrowser();
const admin = await startTestAdmin({ repository: makeRepository({ contentDir }), serve: true, env });
const owner = await admin.signIn();
const inStore = (work) => admin.admin.submissions.use(({ store }) => work(store));

const mailsTo = (address) => smtp.messages.filter(({ recipients }) => recipients.includes(address));
const ask = (email, lang) =>
  fetch(`${admin.siteUrl}members/link`, { method: 'POST', body: JSON.stringify({ email, lang }) });

async function mailedLinks(address) {
  await until(() => mailsTo(address).length > 0);
  return mailsTo(address)[0]
    .text.match(/members\/link\?\S+/g)
    .map((link) => admin.siteUrl + link);
}

async function linkFor(address, lang) {
  await ask(address, lang);
  return (await mailedLinks(address))[0];
}

const textAt = async (link) => (await fetch(link)).text();
const unescaped = (html) => html.replaceAll('&quot;', '"').replaceAll('&amp;', '&');

/** Opens the listing's form. The function that it gives sends it, with some fields changed. */
async function openForm(link) {
  const seen = unescaped(/name="seen" value="([^"]*)"/.exec(await textAt(link))[1]);
  const { offices, services, profile } = JSON.parse(seen);
  const fields = offices.flatMap((each, at) => Object.entries(each).map(([name, text]) => [`${at}.${name}`, text]));
  const shown = { ...Object.fromEntries(fields), seen, services: services.join(', '), profile: profile.join('\n\n') };
  return (changes) => fetch(link, { method: 'POST', body: new URLSearchParams({ ...shown, ...changes }) });
}

async function officeEdits(key, edit) {
  const { values } = (await owner.call('GET /api/record', { key })).published;
  await owner.save(key, edit(values));
  return (await owner.call('POST /api/publish', { key })).key;
}

test('on a phone, a firm moves its office through its link, an owner takes it, and the site is right', async (t) => {
  const firm = await openPage(t, `${admin.siteUrl}your-listing`, PHONE);
  await firm.locator('main [name=email]').fill('Quill@Example.com');
  await button(firm, 'Send me the link').click();
  await firm.getByText('its link is on the way').waitFor();
  const [link] = await mailedLinks('quill@example.com');
  const referers = [];
  await firm.goto(link);
  firm.on('request', (request) => referers.push(request.headers().referer ?? ''));
  await firm.getByText('Your dues are paid until March 31, 2099.').waitFor();
  await assertAccessible(firm);
  await firm.getByRole('link', { name: 'Certificate of membership' }).click();
  await firm.getByRole('img', { name: /\/members\/consultants\/quill$/ }).waitFor();
  await firm.getByRole('link', { name: 'Back to your firm’s page' }).click();
  await firm.locator('[name="0.address"]').fill('<b>9</b> Bank St');
  await firm.locator('[name="0.city"]').fill('Ottawa');
  await firm.locator('[name="0.fax"]').fill('613-555-0199');
  await button(firm, 'Send the changes').click();
  await firm.getByText('The office has your changes').waitFor();
  assert.ok(referers.length > 0 && !referers.join().includes('token'));

  const page = await openPage(t, undefined, PHONE);
  await page.context().addCookies(owner.cookies());
  await page.goto(admin.url);
  await button(page, 'Quillfen Labs').click();
  await page.getByRole('checkbox', { name: 'Fax' }).uncheck();
  await assertAccessible(page);
  await button(page, 'Take the ticked changes').click();
  // Typing in the editor must not lose track of whom to tell.
  await page.getByLabel(/^Phone/).fill('613-555-0100');
  const { key } = await publish(page);

  const [{ latitude, longitude, ...moved }] = (await owner.call('GET /api/record', { key })).published.values.contacts;
  assert.deepEqual(moved, {
    ...{ company: 'Quillfen Labs', phone: '613-555-0100', email: 'quill@example.com', website: 'example.com' },
    ...{
      address: '<b>9</b> Bank St',
      city: 'Ottawa',
      province: 'Ontario',
      approximate: true,
      formerPin: '44.39, -79.69',
    },
  });
  assert.ok(Math.abs(latitude - 45.4) < 0.2 && Math.abs(longitude - -75.7) < 0.2);
  assert.match(admin.built('/members/consultants'), /&lt;b&gt;9&lt;\/b&gt; Bank St/);
  const map = admin.built('/members/consultants/map');
  assert.ok(map.includes(latitude) && !map.includes('44.39'));
  await firm.goto(`${admin.siteUrl}search?q=Quillfen+Ottawa`);
  await firm.locator('main a[href*="consultants/quill"]').first().waitFor();
  await until(() => mailsTo('quill@example.com').length === 2);
  assert.match(mailsTo('quill@example.com')[1].text, /consultants\/quill\n\nSome of your changes were left out/);
  assert.ok(!admin.logged.join().includes(new URL(link).searchParams.get('token').split('.')[1]));
});

test('in French, a change never overwrites what the office changed meanwhile, and the link outlives a move', async () => {
  const link = await linkFor('north@example.com', 'fr');
  assert.match(mailsTo('north@example.com')[0].subject, /^Le lien/);
  const send = await openForm(link);
  const key = await officeEdits('members/consultants/tern.yaml', ({ contacts: [first, north] }) => ({
    contacts: [north, { ...first, company: 'Tern Group', phone: '705-555-0102' }],
    services: ['mould', 'lead'],
  }));

  const typed = { '0.phone': '705-555-0103', '0.name': 'Dana', '1.remove': 'Yes', services: 'mould, radon' };
  const added = {
    '2.company': 'Tern Est',
    '2.city': 'Gatineau',
    '2.province': 'Quebec',
    '2.email': 'north@example.com',
  };
  const refused = await send({ ...typed, ...added, '2.postal': 'J8X' });
  assert.equal(refused.status, 400);
  assert.match(await refused.text(), /value="705-555-0103".*Écrivez le code postal/s);
  assert.match(await (await send({})).text(), /rien n’a été modifié/);
  for (const _ of [1, 2]) assert.match(await (await send({ ...typed, ...added })).text(), /sont à l’étude/);

  const [{ kind, id }, ...others] = await inStore(({ documents }) => openProposals(documents));
  assert.deepEqual(others, []);
  const { parts } = await owner.call('GET /api/proposal', { kind, id });
  const states = { '0.phone': 'overtaken', '0.name': 'open', 1: 'open', 2: 'open', services: 'open' };
  assert.deepEqual(Object.fromEntries(parts.map((part) => [part.id, part.state])), states);
  const taking = (ids) => ({ kind, id, state: 'accepted', message: '', parts: ids });
  assert.equal((await owner.attempt('POST /api/proposal', taking(['0.phone']))).status, 409);
  await owner.call('POST /api/proposal', taking(['0.name', '1', '2', 'services']));
  const { edit, base, revision } = admin.admin.work.get(key, owner.person.id);
  await owner.call('PUT /api/work', {
    key,
    base,
    revision,
    edit: { ...edit, group: 'associates', name: 'tern-group' },
  });
  const { key: moved } = await owner.call('POST /api/publish', { key });

  const { contacts, services } = (await owner.call('GET /api/record', { key: moved })).published.values;
  assert.deepEqual(
    contacts.map(({ company, name, phone, approximate }) => [company, name, phone, approximate]),
    [
      ['Tern Group', 'Dana', '705-555-0102', undefined],
      ['Tern Est', undefined, undefined, true],
    ],
  );
  assert.deepEqual(services.sort(), ['lead', 'mould', 'radon']);
  await until(() => mailsTo('north@example.com').length === 2);
  assert.match(mailsTo('north@example.com')[1].text, /fr\/members\/associates\/tern-group\n\nCertaines de vos/);
  assert.match(await textAt(`${link}&show=certificate`), /Nous attestons que.*Tern Group.*fr\/members\/associates/s);
});

test('a lapsed firm gets its page and no certificate, and nothing of it is in the built site', async () => {
  const page = await textAt(`${await linkFor('moth@example.com')}&show=certificate`);
  assert.match(page, /has lapsed.*July 19, 2021/s);
  assert.doesNotMatch(page, /This certifies|show=certificate/);
  const built = readdirSync(admin.options.outDir, { recursive: true, withFileTypes: true }).filter((it) => it.isFile());
  const text = built.map(({ parentPath, name }) => readFileSync(path.join(parentPath, name), 'latin1')).join();
  assert.deepEqual(text.match(/mothwick|moth@|2021-07-19|2099-03-31/i), null);
  assert.ok(text.includes('wren@example.com'));
});

test('asking tells nothing and cannot flood a mailbox, and a link lasts seven days', async () => {
  const addresses = [...Array(6).fill('wren@example.com'), 'nobody@example.com'];
  for (const answer of await Promise.all(addresses.map((address) => ask(address)))) {
    assert.deepEqual([answer.status, await answer.text()], [200, '{"ok":true}']);
  }
  await until(() => mailsTo('wren@example.com').length >= 3);
  const token = new URL((await mailedLinks('wren@example.com'))[0]).searchParams.get('token');
  await inStore(async (store) => {
    const held = async () =>
      (await store.documents.query(MEMBER_LINKS, { key: 'all' })).documents.map((it) => it.email);
    assert.deepEqual(
      (await held()).filter((email) => addresses.includes(email)),
      addresses.slice(0, 3),
    );
    assert.equal((await firmLinkFor(store, token, Date.now() + 6.9 * DAY)).key, 'associates/wren');
    assert.equal(await firmLinkFor(store, token, Date.now() + 7 * DAY), undefined);
    await forgetExpiredLinks(store.documents, Date.now() + 8 * DAY);
    assert.deepEqual(await held(), []);
  });
});

test('a billing contact sends a document to one firm alone, until the address is no longer that firm’s', async () => {
  const bill = (key, email) =>
    inStore(({ documents }) =>
      documents.transact(changeMemberFile(key, (file) => ({ ...file, billingContacts: [{ name: '', email }] }))),
    );
  for (const key of ['associates/moth', 'associates/wren']) await bill(key, 'books@example.com');
  await ask('books@example.com');
  const [moth, wren] = await mailedLinks('books@example.com');
  function send(file) {
    const body = new FormData();
    const answers = { document: 'Certificate of insurance', expires: '2098-05-01', file };
    for (const [name, value] of Object.entries(answers)) body.set(name, value);
    return fetch(`${wren}&send=document`, { method: 'POST', body, headers: { accept: 'text/html' } });
  }
  const refused = await send(new File(['plain words'], 'notes.pdf'));
  assert.equal(refused.status, 400);
  assert.match(await refused.text(), /value="2098-05-01".*notes\.pdf/s);
  const cover = pdf('cover.pdf');
  for (const _ of [1, 2]) assert.match(await (await send(cover)).text(), /has your document.*Runs out on May 1, 2098/s);
  await inStore(async (store) => {
    const { documents } = await readMemberFile(store.documents, 'associates/wren');
    assert.equal(documents.length, 1);
    assert.equal((await openFile(store.documents, documents[0].fileId)).name, 'cover.pdf');
  });
  assert.doesNotMatch(await textAt(moth), /2098|Wren/);

  await bill('associates/wren', 'new-books@example.com');
  const statuses = await Promise.all([moth, wren, moth.slice(0, -1)].map(async (link) => (await fetch(link)).status));
  assert.deepEqual(statuses, [200, 404, 404]);
  assert.equal((await send(cover)).status, 404);
});

test('a link outlives an import that moves its firm to another category', async () => {
  const link = await linkFor('lark@example.com');
  const body = 'Category,Company,City,Province,Email,Phone\nConsultants,Lark,Barrie,ON,lark@example.com,705-555-0177\n';
  const put = async (address) => (await owner.send(address, { method: 'PUT', body })).json();
  const { fingerprint } = await put('/api/roster/preview');
  assert.equal((await put(`/api/roster?fingerprint=${fingerprint}`)).outcome, 'published');
  await until(async () => (await textAt(link)).includes('705-555-0177'));
  assert.match(await textAt(`${link}&show=certificate`), /Lark.*members\/consultants\/lark/s);
});
