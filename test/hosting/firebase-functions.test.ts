import assert from 'node:assert/strict';
import { buffer } from 'node:stream/consumers';
import { after, before, beforeEach, describe, test } from 'node:test';
import { pdfOf } from '../../runtime/server/billing/pdf.ts';
import { ACCOUNTS, ENTRIES } from '../../runtime/server/store/accounts.ts';
import { openFile } from '../../runtime/server/store/files.ts';
import { openFirestoreStore } from '../../runtime/server/store/firestore.ts';
import { OUTBOX } from '../../runtime/server/store/outbox.ts';
import { invoice } from '../billing/entries.ts';
import { MB, PAPERS, papers, pdf, pdfBytes } from '../forms/sample-files.ts';
import { DAY, submission } from '../forms/support.ts';
import { ready, useBrowser } from '../support/browser.ts';
import { noEmulator, startFirestoreEmulator } from '../support/firestore-emulator.ts';
import { buildSite } from '../support/site.ts';
import { startInbox } from '../support/smtp.ts';
import { hostingServer, OFFICE, prepare, startFunctions } from './firebase-stand-in.ts';
import { fillIn, GUIDELINE, publishOnStaticHost, requestGuidelineByPlainPost, VISITOR } from './static-host.ts';
import { ask, MESSAGE, openHost, siteYaml } from './support.ts';

const open = useBrowser();

const OWN_LINK = {
  'pages/your-listing.md': '---\ntitle: Your Listing\n---\n',
  'members/associates/moth.yaml':
    'contacts: [{ company: Mothwick, email: moth@example.com, city: Barrie, province: ON }]\nlapsed: true\n',
};

describe('the forms as Cloud Functions', { skip: noEmulator }, () => {
  let emulator, inbox, store, hosting, folder, functions;

  before(async () => {
    [emulator, inbox, hosting] = await Promise.all([startFirestoreEmulator(), startInbox(), openHost()]);
    const blocks = `firebase:\n  apiKey: sample\n  projectId: ${emulator.projectId}\n  emulator: ${emulator.host}\nretention:\n  contact: 12`;
    folder = await prepare(
      (
        await buildSite({
          from: 'frozen',
          files: { ...siteYaml({ blocks }), 'forms/papers.yaml': PAPERS, ...OWN_LINK },
        })
      ).outDir,
    );
    functions = await startFunctions(folder, { SMTP_URL: inbox.url, RATE_LIMIT: '10' });
    hosting.answer = hostingServer(folder, functions);
    store = await openFirestoreStore(emulator.projectId);
  });
  beforeEach(async () => {
    await emulator.clear();
    inbox.messages.length = 0;
  });
  after(async () => {
    await store?.close();
    await Promise.all([inbox?.close(), emulator?.stop()]);
  });

  const post = (body, headers) => ask(hosting.origin, '/emailMessage', { method: 'POST', body, headers });
  const runSchedule = async () => assert.equal((await fetch(functions.retryMail, { method: 'POST' })).status, 200);
  const records = async (kind) => (await store.list(kind)).map(({ record }) => record);

  test('a message is stored and mailed before the answer, whatever its content type', async () => {
    const types = ['application/json', 'text/plain', undefined];
    for (const [index, type] of types.entries()) {
      const message = `Sent as ${type}`;
      const { status } = await post(JSON.stringify({ ...MESSAGE, message }), type && { 'content-type': type });
      assert.equal(status, 200);
      assert.deepEqual(inbox.messages[index].recipients, [OFFICE]);
      assert.ok(inbox.messages[index].text.includes(message));
    }
    assert.equal((await records('contact')).length, 3);
  });

  test('an invoice is drawn with the packaged fonts, to the same bytes as here', async () => {
    const entry = invoice({ buyer: { name: 'Ірина ᐃᓄᒃ Example' } });
    await store.documents.transact(async (_, write) => {
      write.put(ENTRIES, entry);
      write.put(ACCOUNTS, {
        id: entry.account,
        about: { member: 'a' },
        since: entry.date,
        numbers: [],
        buyer: entry.buyer,
      });
      write.put(OUTBOX, { id: 'invoice', type: 'billing', values: { entry: entry.id }, attempts: 0, dueAt: 0 });
    });
    await runSchedule();
    const [{ attachments }] = await inbox.waitFor(1);
    assert.ok(attachments[0].content.equals((await pdfOf(entry)).content));
  });

  test('a lapsed firm gets its link through Hosting, and proposes a change', async () => {
    await fetch(`${hosting.origin}/members/link`, { method: 'POST', body: '{"email":"moth@example.com"}' });
    await inbox.waitFor(1);
    const link = hosting.origin + /\/members\/link\?\S+/.exec(inbox.messages[0].text)[0];
    const opened = await fetch(link);
    const headers = ['referrer-policy', 'cache-control'].map((name) => opened.headers.get(name));
    assert.deepEqual(headers, ['no-referrer', 'no-store']);
    const seen = /name="seen" value="([^"]*)"/.exec(await opened.text())[1].replaceAll('&quot;', '"');
    const office = Object.entries({ ...JSON.parse(seen).offices[0], city: 'Guelph' });
    const body = new URLSearchParams([['seen', seen], ...office.map(([name, text]) => [`0.${name}`, text])]);
    assert.match(await (await fetch(link, { method: 'POST', body })).text(), /The office has your changes/);
    assert.equal((await records('listing-changes'))[0].changes, 'Address: Guelph, Ontario');
  });

  test('the nightly function erases what site.yaml no longer keeps', async () => {
    const ago = (days) => Date.now() - days * DAY;
    await store.add(submission('contact', 'old', ago(367)));
    await store.add(submission('contact', 'recent', ago(364), { message: 'Recent' }));
    await store.add(submission('guidelines', 'old', ago(999)));
    assert.equal((await fetch(functions.eraseOld, { method: 'POST' })).status, 200);
    assert.deepEqual(
      (await records('contact')).map(({ message }) => message),
      ['Recent'],
    );
    assert.equal(await store.count('guidelines'), 1);
  });

  test('the size limit holds although the framework has already read the body', async () => {
    const body = JSON.stringify({ ...MESSAGE, padding: 'x'.repeat(1_000_000) });
    assert.equal((await post(body, { 'content-type': 'application/json' })).status, 413);
    assert.deepEqual(await records('contact'), []);
  });

  test('a form with files is stored once, and one past the limit is refused by name', async () => {
    const bytes = pdfBytes(2 * MB);
    const send = (photo) =>
      fetch(`${hosting.origin}/forms/papers`, {
        method: 'POST',
        headers: { 'fastly-client-ip': '192.0.2.9' },
        body: papers({ id: 'one', insurance: new File([bytes], 'été.pdf'), photo }),
      });
    const photo = pdf('small.pdf');
    assert.match((await (await send(pdf('big.pdf', 10 * MB + 1))).json()).message, /big.pdf/);
    assert.deepEqual([(await send(photo)).status, (await send(photo)).status], [200, 200]);
    const [{ record, files }, ...others] = await store.list('papers');
    assert.deepEqual([record.insurance, record.photo, others], ['été.pdf', 'small.pdf', []]);
    assert.ok(bytes.equals(await buffer((await openFile(store.documents, files.insurance.id)).bytes)));
    assert.equal(await store.documents.count({ name: 'files' }, 'unowned'), 0);
    assert.deepEqual(
      inbox.messages.map(({ attachments }) => attachments),
      [[]],
    );
  });

  test('the rate limit counts each visitor behind Hosting apart', async () => {
    const postAs = async (address) => (await post('{}', { 'fastly-client-ip': address })).status;
    for (let sent = 0; sent < 10; sent++) assert.notEqual(await postAs('192.0.2.1'), 429);
    assert.equal(await postAs('192.0.2.1'), 429);
    assert.notEqual(await postAs('192.0.2.2'), 429);
  });

  test('with the mail server down the message is kept, and the schedule sends it once', async () => {
    await inbox.close();
    const { status } = await post(JSON.stringify(MESSAGE));
    inbox = await startInbox(inbox.port);
    assert.equal(status, 200);

    const [waiting] = await store.waitingMail(1);
    await store.updateMail(waiting, { attempts: waiting.attempts, dueAt: 0 });
    await runSchedule();
    assert.equal(inbox.messages.length, 1);
    await runSchedule();
    assert.equal(inbox.messages.length, 1);
  });

  test('with a mistyped SMTP_URL a message is stored, and the log names the fault but not the password', async (t) => {
    const written = t.mock.method(process.stderr, 'write', () => true);
    const mistyped = await startFunctions(folder, { SMTP_URL: 'site:secret@127.0.0.1' });
    t.after(() => Object.assign(process.env, { SMTP_URL: inbox.url }));
    const { status } = await fetch(`${mistyped.forms}/emailMessage`, { method: 'POST', body: JSON.stringify(MESSAGE) });
    assert.deepEqual([status, await records('contact'), (await store.waitingMail(9)).length], [200, [MESSAGE], 1]);
    const log = written.mock.calls.map((call) => call.arguments[0]).join('');
    assert.match(log, /SMTP_URL is not an SMTP address.*their mail waits/);
    assert.doesNotMatch(log, /secret/);
  });

  test('a guideline request goes to Firestore and to the function under Hosting’s policy, as one record', async (t) => {
    const page = await open(t, `${hosting.origin}/${GUIDELINE}`);
    const submit = await fillIn(page, VISITOR);
    await ready(page, 'form');
    const written = page.waitForResponse((answer) => answer.url().includes('documents:commit') && answer.ok());
    await submit();
    await Promise.all([written, page.waitForURL(`**/${GUIDELINE}/download`), inbox.waitFor(1)]);
    await runSchedule();
    assert.deepEqual([(await records('guidelines')).length, inbox.messages.length], [1, 1]);
  });

  test('a site on a static host can send its forms here', async (t) => {
    const { site, formHost, url } = await publishOnStaticHost();
    const folder = await prepare(site.outDir, ['--project', emulator.projectId]);
    formHost.answer = hostingServer(folder, await startFunctions(folder, { SMTP_URL: inbox.url }));

    const page = await open(t, `${url}contact-us`);
    const submit = await fillIn(page, MESSAGE);
    await ready(page, 'form');
    await submit();
    await page.getByText('Message successfully sent!').waitFor();
    assert.deepEqual(await records('contact'), [MESSAGE]);

    const plain = await open(t, undefined, { javaScriptEnabled: false, allow: [/status of 4.*emailFormSubmission/] });
    await requestGuidelineByPlainPost(plain, url);
    assert.deepEqual([(await records('guidelines')).length, inbox.messages.length], [1, 2]);
  });
});
