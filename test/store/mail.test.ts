import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import { test } from 'node:test';
import { startFormService } from '../../runtime/server/forms/service.ts';
import { deliverDue } from '../../runtime/server/mail/deliver.ts';
import { createMailer } from '../../runtime/server/mail/mailer.ts';
import {
  DAY,
  ENDPOINTS,
  listenWith,
  MINUTE,
  makeParts,
  NOON,
  siteFiles,
  startForms,
  submission,
} from '../forms/support.ts';
import { startInbox } from '../support/smtp.ts';
import { tempDir } from '../support/temp.ts';

const OFFICE = 'office@example.com';

async function startMail(t) {
  const inbox = await startInbox();
  t.after(() => inbox.close());
  return { inbox, mailer: await createMailer({ smtpUrl: inbox.url, from: 'site@example.com', to: OFFICE }) };
}

async function startService(t, dataDir, env) {
  const events = new EventEmitter();
  const logged = [];
  const log = (line) => logged.push(line) && events.emit('log');
  const service = await startFormService({ dataDir, env, log, readSiteFile: siteFiles() });
  return { ...service, events, logged, ...(await listenWith(t, service.router, service.inbox)) };
}

test('the office is mailed before the answer, with the visitor in Reply-To', async (t) => {
  const { inbox, mailer } = await startMail(t);
  const { post } = await startForms(t, { mailer });
  await post('contact');
  await post('contact');
  const [{ recipients, replyTo, subject, text, html }, ...others] = inbox.messages;
  assert.deepEqual([recipients, others, html], [[OFFICE], [], false]);
  assert.deepEqual(replyTo.value, [{ name: 'Zoé Côté', address: 'zoe@example.com' }]);
  assert.equal(subject, 'Website message: Zoé Côté');
  assert.equal(
    text,
    'Received (Toronto time): 2026-01-15 12:00:00\nName: Zoé Côté\nEmail: zoe@example.com\n' +
      'Message: First line,\n"second" line\n',
  );
});

test('typed text adds no header and no recipient', async (t) => {
  const { inbox, mailer } = await startMail(t);
  const { post } = await startForms(t, { mailer });
  await post('contact', { from_name: 'Al" <x@example.com>,\r\nBcc: y@example.com', message: '.\r\nRCPT TO:<z@a.b>' });
  await post('contact', { email: 'a@example.com, b@example.com' });
  await post('ottawa', { email: 'none' });
  assert.deepEqual(
    inbox.messages.map(({ recipients, bcc, replyTo }) => [recipients, bcc, replyTo?.value.map((to) => to.address)]),
    [
      [[OFFICE], undefined, ['zoe@example.com']],
      [[OFFICE], undefined, undefined],
      [[OFFICE], undefined, undefined],
    ],
  );
});

test('retries back off from 2 seconds to 15 minutes, and log nothing that the visitor typed', async (t) => {
  const mailer = () =>
    Promise.reject(Object.assign(new Error('<zoe@example.com> is refused'), { code: 'EMESSAGE', responseCode: 451 }));
  const forms = await startForms(t, { mailer });
  assert.equal((await forms.post('contact')).status, 200);
  const waits = [];
  for (let attempt = 1; attempt <= 11; attempt++) {
    await deliverDue(forms);
    const [{ attempts, dueAt }] = await forms.store.waitingMail(1);
    assert.equal(attempts, attempt);
    waits.push((dueAt - forms.clock.time) / 1000);
    forms.clock.time = dueAt;
  }
  assert.deepEqual(waits, [2, 4, 8, 16, 32, 64, 128, 256, 512, 900, 900]);
  assert.match(forms.logged[0], /not sent: EMESSAGE/);
  assert.doesNotMatch(forms.logged.join(), /zoe/);
});

test('a message that the mail server refuses holds up no other', async (t) => {
  const sent = [];
  const mailer = async ({ subject }) =>
    /message/.test(subject) ? Promise.reject({ code: 'EMESSAGE', responseCode: 451 }) : sent.push(subject);
  const parts = await makeParts(t, { mailer });
  await parts.store.add(submission('contact', 'a', NOON - 1));
  await parts.store.add(submission('ottawa', 'b'));
  await deliverDue(parts);
  assert.deepEqual(sent, ['Ottawa event sign-up: Zoé Côté']);
});

test('several servers send each message once, and take over from one that died while sending', async (t) => {
  const { inbox, mailer } = await startMail(t);
  const parts = await makeParts(t, { mailer });
  for (const name of ['a', 'b', 'c', 'd']) await parts.store.add(submission('ottawa', name, NOON, { name }));
  await new Promise((claimed) => deliverDue({ ...parts, mailer: () => new Promise(claimed) }));
  const names = () => inbox.messages.map(({ subject }) => subject.at(-1)).toSorted();

  await Promise.all([deliverDue(parts), deliverDue(parts), deliverDue(parts)]);
  assert.equal(names().length, 3);
  parts.clock.time += 2 * MINUTE;
  await Promise.all([deliverDue(parts), deliverDue(parts)]);
  assert.deepEqual(names(), ['a', 'b', 'c', 'd']);
});

test('the exports are mailed once a week, from Monday in Toronto, when asked for', async (t) => {
  const { inbox, mailer } = await startMail(t);
  await deliverDue(await makeParts(t, { mailer }));
  const parts = await makeParts(t, { mailer, env: { MAIL_WEEKLY_EXPORT: 'yes' } });
  const monday = NOON + 3.5 * DAY;
  for (const [time, count] of [
    [NOON, 1],
    [monday - 1, 1],
    [monday, 2],
    [monday + DAY, 2],
  ]) {
    parts.clock.time = time;
    await deliverDue(parts);
    assert.equal(inbox.messages.length, count);
  }
  const { subject, attachments } = inbox.messages[1];
  assert.equal(subject, 'Website submissions: week of January 19, 2026');
  assert.deepEqual(
    attachments.map(({ filename }) => filename),
    Object.keys(ENDPOINTS).map((form) => `${form}-2026-01-19.csv`),
  );
  assert.match(attachments[3].content.toString(), /^\ufeff"Received \(Toronto time\)","Name"/);
});

test('mail waits through no SMTP, a restart and an outage, and then all of it arrives', async (t) => {
  const dataDir = tempDir();
  const unset = await startService(t, dataDir, {});
  assert.match(unset.logged[0], /SMTP_URL is not set.*mail is waiting/);
  await unset.post('contact', { message: '<b>Hello</b>' });
  assert.match(await (await fetch(unset.url)).text(), /Website message: Zoé Côté.*&lt;b&gt;Hello/s);
  await unset.close();

  const earlier = await startInbox();
  const service = await startService(t, dataDir, {
    SMTP_URL: earlier.url,
    MAIL_TO: OFFICE,
    MAIL_FROM: 'site@example.com',
  });
  t.after(() => service.close());
  await earlier.waitFor(1);
  await earlier.close();
  const failed = once(service.events, 'log');
  for (const form of ['subscriptions', 'guidelines', 'ottawa']) assert.equal((await service.post(form)).status, 200);
  await failed;

  const later = await startInbox(earlier.port);
  t.after(() => later.close());
  await later.waitFor(3);
  assert.deepEqual([...earlier.messages, ...later.messages].map(({ subject }) => subject.split(':')[0]).toSorted(), [
    'Guideline request',
    'Newsletter subscription',
    'Ottawa event sign-up',
    'Website message',
  ]);
});
