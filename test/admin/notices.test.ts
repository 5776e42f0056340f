import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { MEMBER_FILES, readMemberFile } from '../../runtime/server/store/member-files.ts';
import { makeContent, writeFiles } from '../support/site.ts';
import { startInbox } from '../support/smtp.ts';
import { until } from '../support/until.ts';
import { assertAccessible, button, editPath, PHONE, publish, useAdminInBrowser } from './browser.ts';
import { visitorSends } from './inbox-site.ts';
import { makeRepository } from './support.ts';

const EVENT = 'events/dinner.md';
const BILLING = 'billing: { taxNumber: 123456782 RT0001, dueDays: 30, howToPay: By cheque. }\n';
const firm = (company, more) => `contacts:\n  - { company: ${company}, city: Barrie, province: ON, ${more} }\n`;
const contentDir = makeContent({
  'forms/dinner.yaml': `title: Dinner
fields:
  - { name: name, label: Name, type: name, required: true }
  - { name: email, label: Email, type: email, required: true }
  - { name: ticket, label: Ticket, type: ticket, required: true }
prices: [{ label: Dinner, amount: 95 }]
capacity: 2
waitingList: true
`,
  [EVENT]:
    '---\ntitle: Spring dinner\ndate: 2099-04-20\nstart: 6 pm\nend: 9 pm\nplace: Sample Hall\nform: dinner\n---\n',
  'events/dinner.fr.md': '---\ntitle: Souper du printemps\n---\n',
  'members/associates/quill.yaml': firm('Quillfen', 'email: quill@example.net, secondaryEmail: shared@example.net'),
  'members/associates/tern.yaml': firm('Tern Air', 'email: Shared@example.net'),
  'members/associates/lievre.yaml': firm('Lièvre', 'email: lievre@example.net'),
  'members/associates/gone.yaml': firm('Gone', 'email: gone@example.net'),
  'members/associates/wren.yaml': firm('Wren', 'name: No Mail'),
  'members/associates/moth.yaml': `${firm('Mothwick', 'email: moth@example.net')}lapsed: true\n`,
});
writeFiles(contentDir, {
  'site.yaml': `${readFileSync(`${contentDir}/site.yaml`, 'utf8')}\nlanguages: [en, fr]\n${BILLING}`,
});

const smtp = await startInbox();
test.after(smtp.close);
const env = { SMTP_URL: smtp.url, MAIL_TO: 'office@example.com', MAIL_FROM: 'site@example.com' };
const { admin, open, served, clientFor } = await useAdminInBrowser({ repository: makeRepository({ contentDir }), env });
const owner = await clientFor();

const mailTo = (address, subject) =>
  smtp.messages.filter((mail) => mail.recipients[0] === address && subject.test(mail.subject));
const arrival = (address, subject) => until(() => mailTo(address, subject)[0]);
const calendarOf = ({ attachments: [{ content }] }) =>
  Object.fromEntries([...String(content).matchAll(/^([A-Z]+):(.*)/gm)].map(([, name, value]) => [name, value]));

test('an owner moves an event on a phone, and each registrant gets a calendar file that replaces theirs', async (t) => {
  for (const name of ['ann', 'luc', 'cy']) {
    await visitorSends(admin.siteUrl, `forms/dinner${name === 'luc' ? '?lang=fr' : ''}`, {
      name,
      email: `${name}@example.com`,
      ticket: 'Dinner',
    });
  }
  const before = calendarOf(await arrival('ann@example.com', /registered/));
  const page = await open(t, editPath(EVENT), { ...PHONE, allow: [/ERR_FAILED/] });
  await page.getByLabel('Date', { exact: true }).fill('2099-04-27');
  await page.getByText('Once you publish, you are offered the message.').waitFor();
  await page
    .getByText(/^French/)
    .first()
    .click();
  await publish(page);

  const dialog = page.getByRole('dialog', { name: 'Spring dinner has a new date or time' });
  assert.equal(await dialog.getByRole('checkbox', { name: 'Tell 3 registrants' }).isChecked(), true);
  await dialog.getByText('Add a note').click();
  await dialog.getByLabel(/^Note/).fill('The hall was <b>flooded</b>.');
  await assertAccessible(page);
  // The first press reaches the server, and its answer is lost.
  await page.route('**/api/changed-events', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(dialog, 'Send').click();
  await dialog.getByRole('alert').waitFor();
  await button(dialog, 'Send').click();
  await page.getByText('This had been done, so nothing was sent again.').waitFor();

  const told = await arrival('ann@example.com', /^Change of plans: Spring dinner$/);
  assert.match(
    told.text,
    /April 27, 2099, 6–9 pm ET\nSample Hall\n.*<b>flooded<\/b>.*place is confirmed.*\/cancel\?token=/s,
  );
  const after = calendarOf(told);
  assert.deepEqual([after.UID, after.DTSTART], [before.UID, '20990427T220000Z']);
  assert.ok(Number(after.SEQUENCE) > Number(before.SEQUENCE));
  assert.match((await arrival('luc@example.com', /^Changement.*Souper du printemps/)).text, /27\savril\s2099/);
  assert.match((await arrival('cy@example.com', /^Change of plans/)).text, /still on the waiting list/);
  const mailings = await owner.call('GET /api/mailings');
  assert.deepEqual(
    mailings.map(({ progress }) => progress.sent + progress.waiting),
    [3],
  );
});

test('an event that an editor cancels says so, closes its form, and waits on an owner’s Home', async (t) => {
  const [, moved] = mailTo('ann@example.com', /registered|^Change/).map(calendarOf);
  await (await clientFor('editor')).publish(EVENT, { cancelled: true });
  assert.match(
    await served('/events/dinner'),
    /This event is cancelled.*Registration is closed, as the event is cancelled/s,
  );
  assert.match(await served('/fr/events/dinner'), /Cet événement est annulé/);
  const late = await fetch(`${admin.siteUrl}forms/dinner`, {
    method: 'POST',
    body: '{"name":"Di","email":"di@example.com"}',
  });
  assert.equal(late.status, 410);

  const [{ kind, facts }] = await owner.call('GET /api/changed-events');
  const stale = {
    kind,
    facts: { ...facts, cancelled: false },
    sendsMail: true,
    settlesInvoices: true,
    note: { en: '', fr: '' },
  };
  assert.match(
    (await owner.attempt('POST /api/changed-events', stale)).body.message,
    /changed again, so nothing was sent/,
  );

  const page = await open(t, '/', PHONE);
  await page.getByText('Not told yet: 3 registrants.').waitFor();
  await button(page, 'Tell them').click();
  await page.getByRole('checkbox', { name: 'Issue 2 credit notes', checked: true }).waitFor();
  await button(page.getByRole('dialog', { name: 'Spring dinner is cancelled' }), 'Send').click();
  await page.getByText('Not told yet').waitFor({ state: 'detached' });
  const cancelled = calendarOf(await arrival('ann@example.com', /^Event cancelled/));
  assert.equal((await arrival('ann@example.com', /CN-0000/)).attachments[0].contentType, 'application/pdf');
  assert.deepEqual([cancelled.UID, cancelled.STATUS], [moved.UID, 'CANCELLED']);
  assert.ok(Number(cancelled.SEQUENCE) > Number(moved.SEQUENCE));
});

test('an owner writes to a category of members on a phone, and one of them stops such messages', async (t) => {
  await admin.admin.submissions.use(({ store }) =>
    store.documents.transact(async (read, write) =>
      write.put(MEMBER_FILES, { ...(await readMemberFile(read, 'associates/lievre')), language: 'fr' }),
    ),
  );
  smtp.refusals['gone@example.net'] = 550;
  const page = await open(t, '/messages/new', PHONE);
  await page.getByRole('checkbox', { name: 'Associates' }).check();
  await page.getByLabel('Subject', { exact: true }).fill('Annual meeting');
  await page.getByLabel('Message', { exact: true }).fill('Dear member,\n\nIt is on <May> 5.');
  await page.reload();
  await page.getByLabel('French subject').fill('Assemblée annuelle');
  await page.getByLabel('French message').fill('Elle aura lieu le 5 mai.');
  await button(page, 'Check before sending').click();
  await page
    .getByRole('region', { name: /^Left out/ })
    .getByText('Wren')
    .waitFor();
  await assertAccessible(page);
  await button(page, 'Send me a test').click();
  await arrival('olive@example.com', /^Assemblée/);
  await page.getByRole('button', { name: /^Send to \d+ recipients/ }).click();
  await button(page.getByRole('dialog'), 'Send').click();
  await button(page, 'Resend to gone@example.net').waitFor();
  await page
    .getByRole('status')
    .getByText(/\d waiting/)
    .waitFor({ state: 'detached' });

  const names = ['quill', 'shared', 'lievre', 'moth'];
  const subjects = () =>
    names.map((name) =>
      mailTo(`${name}@example.net`, /./)
        .map(({ subject }) => subject)
        .join(),
    );
  assert.deepEqual(subjects(), ['Annual meeting', 'Annual meeting', 'Assemblée annuelle', '']);
  const [{ id }] = await owner.call('GET /api/mailings');
  const { draft } = await owner.call('GET /api/mailing', { id });
  const second = await clientFor('owner', 'Omar Owner');
  assert.deepEqual(await second.call('POST /api/mailings', draft), { id, queued: 0 });

  const { text, headerLines } = await arrival('quill@example.net', /Annual/);
  assert.match(text, /^Dear member,\n\nIt is on <May> 5\.\n\nEnvironmental Abatement Council of Canada, .*, Ontario/);
  const header = (name) => headerLines.find(({ key }) => key === name).line.replace(/^[^:]*: /, '');
  assert.equal(header('list-unsubscribe'), `<${text.trim().split('\n').at(-1)}>`);
  assert.equal(header('list-unsubscribe-post'), 'List-Unsubscribe=One-Click');
  const link = admin.siteUrl + /unsubscribe\?\S+/.exec(text)[0];
  const next = { ...draft, en: { subject: 'Next', text: 'More.' } };
  const leftOut = async () =>
    (await owner.call('POST /api/mailings/preview', next)).addressees.find(({ to }) => to === 'quill@example.net')
      .leftOut;
  const oneClick = (address) =>
    fetch(address, { method: 'POST', body: new URLSearchParams('List-Unsubscribe=One-Click'), redirect: 'manual' });
  assert.match(await (await fetch(link)).text(), /Stop getting general messages/);
  assert.equal((await oneClick(`${link}0`)).status, 404);
  assert.equal(await leftOut(), undefined);
  assert.equal((await oneClick(link)).status, 200);
  assert.equal(await leftOut(), 'opted-out');
  const held = async () => (await owner.call('POST /api/inbox/address', { address: 'Quill@example.net' })).mailed;
  assert.deepEqual(await held(), ['Annual meeting']);
  await owner.call('POST /api/inbox/address/erase', { address: 'quill@example.net' });
  assert.deepEqual([await held(), await leftOut()], [[], 'opted-out']);
});

test('a waiting list is written to with no way to stop it, whoever has stopped general messages', async () => {
  await owner.call('PUT /api/mailings/opt-out', { address: 'cy@example.com', isOut: true });
  const audience = { kind: 'dinner', list: 0, statuses: ['waiting'] };
  const en = { subject: 'Next year\r\nBcc: x@example.com', text: 'We will try again.' };
  for (const [changes, message] of [
    [{ audience: { ...audience, statuses: [] } }, /Tick whom it is for/],
    [{ en: { ...en, text: ' ' } }, /has no text/],
    [{ fr: { subject: '', text: 'Bonjour' } }, /Give the French message a subject/],
  ]) {
    assert.match((await owner.attempt('POST /api/mailings', { audience, en, ...changes })).body.message, message);
  }
  assert.equal((await owner.call('POST /api/mailings', { audience, en })).queued, 1);
  const { text, headers, recipients } = await arrival('cy@example.com', /^Next year Bcc/);
  assert.deepEqual([recipients, headers.has('list')], [['cy@example.com'], false]);
  assert.match(text, /because you signed up for “Spring dinner”/);
});
