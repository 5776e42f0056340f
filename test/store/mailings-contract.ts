import assert from 'node:assert/strict';
import { eraseExpired } from '../../runtime/server/expiry.ts';
import { deliverDue } from '../../runtime/server/mail/deliver.ts';
import {
  changeMailing,
  outstandingFor,
  settleInvoices,
  tellRegistrants,
} from '../../runtime/server/mail/event-changes.ts';
import { eraseAddress } from '../../runtime/server/staff/removal.ts';
import { accountsOfForm, rememberBilling } from '../../runtime/server/store/accounts.ts';
import { openLedger } from '../../runtime/server/store/ledger.ts';
import { limitsOf } from '../../runtime/server/store/lists.ts';
import { MAILINGS, mailOf, progressOf, queueMailing } from '../../runtime/server/store/mailings.ts';
import { hasOptedOut, setOptOut } from '../../runtime/server/store/opt-outs.ts';
import { DAY, MANIFEST, makeParts, NOON, siteFiles } from '../forms/support.ts';
import { GOLF, ref, signUp, statuses } from './support.ts';

const NEWS = {
  id: 'news',
  type: 'general',
  audience: 'Members',
  at: NOON,
  wording: { en: { subject: 'News', text: 'Hi' } },
};
const member = (name) => ({ to: `${name}@example.com`, lang: 'en' });

/** The golf day on a day of January 2026, whose 15th is today. It has two places. */
function golfOn(day, { cancelled = false, remindFrom } = {}) {
  const date = `2026-01-${day}`;
  const reminder = remindFrom && { from: `2026-01-${remindFrom}`, to: `2026-01-${day - 1}` };
  const facts = { span: `${date}/${date}`, place: '', cancelled };
  const event = { key: 'golf', title: 'Golf', when: date, lastDay: date, calendar: 'SEQUENCE:1\r\n', facts, reminder };
  return { ...GOLF, event, absentEvent: cancelled ? { why: 'cancelled', key: 'golf', lastDay: date } : undefined };
}

/** Runs a form server's job on that day's noon, and resolves to "address subject" for what went to many. */
async function sendOn(store, day, form) {
  const sent = [];
  const mailer = async ({ to, subject }, { kind }) => kind === 'mailing' && sent.push(`${to.split('@')[0]} ${subject}`);
  const parts = await makeParts(undefined, { store, mailer, manifest: form && { forms: [form] } });
  await deliverDue({ ...parts, now: () => NOON + (day - 15) * DAY });
  return sent.sort();
}

async function tell(store, form) {
  const outstanding = await outstandingFor(store, form, NOON);
  const mailing = changeMailing({ ...MANIFEST, forms: [form] }, form, {}, 'Olive', NOON);
  return outstanding ? tellRegistrants(store, outstanding, NOON, mailing) : 0;
}

const untold = async (store, form) =>
  ((await outstandingFor(store, form, NOON))?.untold ?? []).map(({ id }) => id).sort();

export function mailingsContract(contract) {
  contract(
    'a mailing that is cut short, or sent by two at once, is queued once for each address',
    async (store, open) => {
      const { documents } = store;
      const many = Array.from({ length: 120 }, (_, index) => member(`m${index}`));
      let transactions = 0;
      const dying = {
        ...documents,
        transact: (...work) => (transactions++ ? Promise.reject(new Error('Killed')) : documents.transact(...work)),
      };
      await assert.rejects(queueMailing(dying, NEWS, many), /Killed/);
      assert.equal((await documents.get(MAILINGS, 'news')).isPartial, true);

      const both = [documents, (await open()).documents];
      const counts = await Promise.all(both.map((each) => queueMailing(each, NEWS, [...many, member('m0')])));
      assert.equal(counts[0] + counts[1], 20);
      assert.equal((await documents.get(MAILINGS, 'news')).isPartial, false);
      assert.deepEqual(await progressOf(documents, 'news'), { failed: 0, waiting: 120, sent: 0, dropped: 0 });
    },
  );

  contract(
    'an opt-out stops mail that waits and outlasts erasure, and a list of recipients lasts a year',
    async (store) => {
      const { documents } = store;
      await queueMailing(documents, NEWS, ['a', 'b', 'c'].map(member));
      await setOptOut(documents, 'B@example.com', true, NOON);
      assert.deepEqual(await sendOn(store, 15), ['a News', 'c News']);
      assert.deepEqual(await progressOf(documents, 'news'), { failed: 0, waiting: 0, sent: 2, dropped: 1 });

      assert.equal((await eraseAddress(store, 'b@example.com', NOON)).count, 1);
      assert.equal(await hasOptedOut(documents, 'b@example.com'), true);
      for (const [days, left] of [
        [360, 2],
        [370, 0],
      ]) {
        await eraseExpired({ store, now: () => NOON + days * DAY, readSiteFile: siteFiles() });
        assert.equal((await mailOf(documents, 'news')).length, left);
      }
      assert.equal(await documents.get(MAILINGS, 'news'), undefined);
    },
  );

  contract('each registrant is told of a move once, by what they were last told', async (store, open) => {
    const [first, second] = [golfOn(20), golfOn(27)];
    await store.register(signUp('a'), limitsOf(first));
    assert.deepEqual([await untold(store, first), await untold(store, second)], [[], ['a']]);
    await tell(store, second);
    assert.deepEqual(await untold(store, first), ['a'], 'undone before any form server saw it');
    await tell(store, first);
    assert.equal((await sendOn(store, 15, first)).length, 2);
    await store.register(signUp('b'), limitsOf(second));
    await store.register(signUp('c'), limitsOf(second));
    assert.deepEqual(await untold(store, first), ['b', 'c'], 'an undo concerns only those who came since');

    const counts = await Promise.all([tell(store, first), tell(await open(), first)]);
    assert.equal(counts[0] + counts[1], 2);
    assert.deepEqual(await untold(store, first), []);
    await store.remove([ref('c')], NOON);
    assert.deepEqual(await sendOn(store, 15, first), ['b Change of plans: Golf']);
    assert.deepEqual(await untold(store, second), ['a', 'b']);
  });

  contract(
    'somebody who signed up before an upgrade is taken to know the first date that the store saw',
    async (store) => {
      const { facts, ...event } = golfOn(20).event;
      await store.register(signUp('a'), limitsOf({ ...GOLF, event }));
      await sendOn(store, 15, golfOn(20));
      await sendOn(store, 15, golfOn(27));
      assert.deepEqual([await untold(store, golfOn(20)), await untold(store, golfOn(27))], [[], ['a']]);
    },
  );

  contract('a cancelled event promotes nobody, and its invoices are credited once and can come back', async (store) => {
    const [on, off] = [golfOn(20), golfOn(20, { cancelled: true })];
    const billing = { supplier: { name: 'EACC', address: [], taxNumber: '1' }, taxes: [], dueDays: 30, howToPay: '' };
    for (const id of ['a', 'b', 'c']) await store.register(signUp(id), limitsOf(on));
    await rememberBilling(store.documents, { billing });
    const buyer = { name: 'B', address: [], emails: [], language: 'en' };
    const lines = [{ description: 'Golf', quantity: 1, cents: 9500, taxes: [] }];
    await store.documents.transact((read, write) =>
      openLedger(read, write, NOON).bill({ about: { submission: ref('b') }, title: 'Golf', buyer, lines }),
    );

    await sendOn(store, 15, off);
    await store.cancel(ref('a'), 'visitor', NOON);
    assert.deepEqual(await statuses(store), { a: 'cancelled', b: 'confirmed', c: 'waiting' });
    for (const form of [off, on]) {
      const outstanding = await outstandingFor(store, form, NOON);
      await Promise.all([settleInvoices(store, outstanding, NOON), settleInvoices(store, outstanding, NOON)]);
      assert.equal(await tell(store, form), 2);
      assert.equal(await outstandingFor(store, form, NOON), undefined);
    }
    const [{ numbers, invoiced, credited }] = await accountsOfForm(store.documents, GOLF.name);
    assert.deepEqual([numbers, invoiced - credited], [['INV-00001', 'CN-00001', 'INV-00002'], 9500]);
  });

  contract('those who hold places are reminded once for each day that the event is given', async (store) => {
    const [first, later] = [golfOn(20, { remindFrom: 18 }), golfOn(27, { remindFrom: 25 })];
    for (const id of ['a', 'b', 'c']) await store.register(signUp(id), limitsOf(first));
    const reminded = ['a Reminder: Golf', 'b Reminder: Golf'];
    for (const [day, form, expected] of [
      [17, first, []],
      [18, golfOn(20), []],
      [18, golfOn(20, { remindFrom: 18, cancelled: true }), []],
      [18, first, reminded],
      [19, first, []],
      [19, later, []],
      [26, later, reminded],
    ]) {
      assert.deepEqual(await sendOn(store, day, form), expected, `on the ${day}th`);
    }
  });
}
