import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deliverDue, sendDueMail, sendMailFor } from '../../runtime/server/mail/deliver.ts';
import { MEMBER_LINKS } from '../../runtime/server/store/member-links.ts';
import { OUTBOX } from '../../runtime/server/store/outbox.ts';
import { startServerProcess } from '../forms/server-process.ts';
import { DAY, MINUTE, NOON, submission } from '../forms/support.ts';
import { buildSite } from '../support/site.ts';
import { until } from '../support/until.ts';
import { OFFICE, startMailing } from './support.ts';

const addresses = (count) => Array.from({ length: count }, (_, index) => `firm${index}@example.com`);
const received = ({ messages }) => messages.flatMap(({ recipients }) => recipients);

/** Any type of mail can be bulk, and this one needs the least. */
function queueBulk({ documents }, emails) {
  return documents.transact(async (_, write) => {
    for (const id of emails) {
      write.put(MEMBER_LINKS, { id, email: id, lang: 'en', expiresAt: Date.now() + DAY, firms: [] });
      write.put(OUTBOX, { id, type: 'memberLink', values: { links: id }, attempts: 0, dueAt: NOON - DAY, bulk: true });
    }
  });
}

test('mail queued in the middle of a run is sent next, and the run shares one connection', async (t) => {
  const parts = await startMailing(t);
  const { inbox, store, clock } = parts;
  await queueBulk(store, addresses(6));
  await sendDueMail(parts);
  assert.deepEqual(received(inbox), [], 'a visitor’s request sends no bulk mail');

  await store.add(submission('contact', 'later', NOON + DAY));
  inbox.hooks.beforeAnswer = async () => {
    clock.time += 1;
    if (inbox.messages.length === 3) await store.add(submission('ottawa', 'a', clock.time));
  };
  await deliverDue(parts);
  assert.deepEqual(received(inbox), addresses(6).toSpliced(3, 0, OFFICE));
  assert.equal(new Set(inbox.messages.map(({ connection }) => connection)).size, 1);
});

test('a run starts no message once its time is up, and the next run goes on from there', async (t) => {
  const parts = await startMailing(t);
  await queueBulk(parts.store, addresses(3));
  const clock = t.mock.method(performance, 'now', () => parts.inbox.messages.length * 1000);
  await sendMailFor(parts, 1500);
  clock.mock.restore();
  assert.deepEqual(received(parts.inbox), addresses(2));
  await deliverDue(parts);
  assert.deepEqual(received(parts.inbox), addresses(3));
});

test('a run that the mail server puts off waits a minute, and holds up nothing', async (t) => {
  const parts = await startMailing(t);
  await queueBulk(parts.store, addresses(2));
  parts.inbox.refusals['firm0@example.com'] = 451;
  await deliverDue(parts);
  assert.deepEqual(received(parts.inbox), ['firm1@example.com']);
  assert.equal((await parts.store.waitingMail(1))[0].dueAt, NOON + MINUTE);
});

test('a connection lost before the answer leaves the message as possibly sent, until staff resend it', async (t) => {
  const parts = await startMailing(t);
  const { inbox, store, clock } = parts;
  await queueBulk(store, addresses(3));
  inbox.hooks.beforeAnswer = () => inbox.messages.length === 2 && inbox.dropConnections();
  await deliverDue(parts);
  clock.time += DAY;
  await deliverDue(parts);
  assert.deepEqual(received(inbox), addresses(3));
  const [unknown, ...others] = await store.refusedMail(9);
  assert.deepEqual([unknown.id, unknown.possiblySent, others], ['firm1@example.com', true, []]);

  await store.resendMail(unknown, clock.time);
  await deliverDue(parts);
  assert.deepEqual(received(inbox), [...addresses(3), 'firm1@example.com']);
});

test('a server that stalls past its claim does not finish the message that another has sent', async (t) => {
  const parts = await startMailing(t);
  await queueBulk(parts.store, addresses(1));
  async function stalling(...message) {
    parts.clock.time += 3 * MINUTE;
    await deliverDue(parts);
    return parts.mailer(...message);
  }
  await deliverDue({ ...parts, mailer: stalling });
  assert.deepEqual([received(parts.inbox), await parts.store.refusedMail(9)], [addresses(1), []]);
});

test('a server killed just as its message is taken mails nobody twice, and misses nobody', async (t) => {
  const parts = await startMailing(t, { now: () => Date.now() + 3 * MINUTE });
  const { inbox, store, dataDir } = parts;
  await queueBulk(store, addresses(8));
  const { outDir } = await buildSite();
  const env = { SMTP_URL: inbox.url, MAIL_TO: OFFICE, MAIL_FROM: 'site@example.com' };
  const starting = startServerProcess(outDir, dataDir, env);
  t.after(async () => (await starting).kill());
  let ended;
  inbox.hooks.beforeAnswer = async () => {
    if (inbox.messages.length === 4) ended = await (await starting).kill();
  };
  await until(() => ended);

  await deliverDue(parts);
  assert.deepEqual(received(inbox), addresses(8));
  const refused = await store.refusedMail(9);
  assert.deepEqual(
    refused.map(({ id, possiblySent }) => [id, possiblySent]),
    [['firm3@example.com', true]],
  );
});
