// Random histories of bookings and payments. Each round's steps run at once, on two servers, and some are sent twice.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import pLimit from 'p-limit';
import {
  accountsIn,
  accountsOfForm,
  bookingAccountId,
  entriesBetween,
  rememberBilling,
} from '../../runtime/server/store/accounts.ts';
import { newBooking } from '../../runtime/server/store/bookings.ts';
import { LedgerRefusal } from '../../runtime/server/store/ledger.ts';
import { correctBuyer, recordPayment, reversePayment } from '../../runtime/server/store/payments.ts';
import { owedOn } from '../../runtime/shared/billing/accounts.ts';
import { withTickets } from '../../runtime/shared/forms/party.ts';
import { BILLING, HST } from '../billing/entries.ts';
import { NOON } from '../forms/support.ts';
import { GOLF, signUp } from './support.ts';

const LIMITS = { capacity: 7, waitingList: true };
const QUEBEC = [
  { name: 'GST', rate: 5 },
  { name: 'QST', rate: 9.975 },
];

const step = fc.record({
  action: fc.constantFrom(
    ...'book book book change change cancel pay pay pay refund reverse reverse correct'.split(' '),
  ),
  choice: fc.nat(999),
  tickets: fc.array(fc.constantFrom('golf', 'dinner'), { minLength: 1, maxLength: 4 }),
  cents: fc.integer({ min: 1, max: 30_000 }),
  server: fc.nat(1),
  isSentTwice: fc.boolean(),
});

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const pick = (list, choice) => list[choice % list.length];
const attendeesWith = (tickets) => tickets.map((ticket) => ({ ticket }));

/** Worked out apart from the product: golf bears 13%, and dinner 5% and 9.975%. */
function priceOf({ attendees }, cents) {
  const count = (name) => attendees.filter(({ ticket }) => ticket === name).length;
  const [golf, dinner] = [count('golf') * cents, count('dinner') * 5005];
  const tax = (base, millionths) => Number((BigInt(base) * millionths + 500_000n) / 1_000_000n);
  return golf + dinner + tax(golf, 130_000n) + tax(dinner, 50_000n) + tax(dinner, 99_750n);
}

/** Notes in the model only what the store said that it had done. */
function moving(type) {
  return (model, { choice, cents }) => {
    const account = pick(
      model.accounts.filter((each) => type === 'payment' || owedOn(each) < 0),
      choice,
    );
    if (!account) return undefined;
    const payment = { id: `${model.form.name}-${model.ids++}`, type, account: account.id, cents, reference: '' };
    const work = recordPayment({ ...payment, date: '2026-01-15', isOverpayment: choice % 4 === 0 }, NOON);
    return (store) => store.documents.transact(work).then(() => model.payments.set(payment.id, payment));
  };
}

/** Each gives a request that can be sent to any server, any number of times. */
const ACTIONS = {
  book(model, { tickets, cents }) {
    const id = `${model.form.name}-${model.ids++}`;
    const party = withTickets({ most: 4, fields: [{ name: 'ticket', label: 'Ticket', type: 'ticket' }] }, [
      { value: 'golf', label: 'Golf', cents, taxes: [HST] },
      { value: 'dinner', label: 'Dinner', cents: 5005, taxes: QUEBEC },
    ]);
    const booking = newBooking({ title: 'Golf day', party, attendees: attendeesWith(tickets) });
    model.shownPrices.set(id, cents);
    return (store) => store.register({ ...signUp(id, NOON, {}, model.form), booking }, LIMITS);
  },
  change({ live }, { choice, tickets }) {
    const chosen = pick(live, choice);
    const wanted = { attendees: attendeesWith(tickets), revision: chosen?.booking.revision, by: 'visitor' };
    return chosen && ((store) => store.change({ kind: chosen.kind, id: chosen.id }, wanted, NOON));
  },
  cancel({ live }, { choice }) {
    const chosen = pick(live, choice);
    return chosen && ((store) => store.cancel({ kind: chosen.kind, id: chosen.id }, 'staff', NOON));
  },
  pay: moving('payment'),
  refund: moving('refund'),
  reverse({ payments, reversed }, { choice }) {
    const id = pick([...payments.keys()].sort(), choice);
    return id && ((store) => store.documents.transact(reversePayment(id, NOON)).then(() => reversed.add(id)));
  },
  correct({ accounts }, { choice }) {
    const { id, buyer } = pick(accounts, choice) ?? {};
    return id && ((store) => store.documents.transact(correctBuyer(id, buyer, { ...buyer, name: `F${choice}` }, NOON)));
  },
};

async function checkPlacesAndBalances(store, model) {
  const bookings = await store.list(model.form.name);
  const confirmed = bookings.filter(({ place }) => place.status === 'confirmed');
  const taken = sum(confirmed.map(({ booking }) => booking.attendees.length));
  assert.ok(taken <= LIMITS.capacity, `${taken} places are taken.`);
  assert.equal((await store.places(model.form.name))?.confirmed ?? 0, taken);

  model.live = bookings.filter(({ place }) => place.status !== 'cancelled');
  model.accounts = await accountsOfForm(store.documents, model.form.name);
  for (const each of bookings) {
    const account = model.accounts.find(({ id }) => id === bookingAccountId(each));
    if (each.place.status === 'waiting') assert.equal(account, undefined, 'A waiting party has been invoiced.');
    const price = confirmed.includes(each) ? priceOf(each.booking, model.shownPrices.get(each.id)) : 0;
    const standing = [...model.payments.values()].filter(
      (one) => one.account === account?.id && !model.reversed.has(one.id),
    );
    const paid = sum(standing.map(({ type, cents }) => (type === 'refund' ? -cents : cents)));
    assert.equal(account ? owedOn(account) : 0, price - paid, `What ${each.id} owes`);
  }
}

/** Of every history so far, since they share one series of numbers. */
async function checkBooks({ documents }) {
  const entries = await entriesBetween(documents, '2026-01-15', '2026-01-15');
  for (const series of ['INV', 'CN', 'PAY']) {
    const numbers = entries.map(({ number }) => number).filter((number) => number.startsWith(series));
    const unbroken = numbers.map((_, index) => `${series}-${String(index + 1).padStart(5, '0')}`);
    assert.deepEqual(numbers.sort(), unbroken);
  }
  const accounts = await accountsIn(documents, 'all');
  for (const account of accounts) {
    const own = entries.filter((entry) => entry.account === account.id);
    const total = (type, reverses) =>
      sum(own.filter((entry) => entry.type === type && entry.reverses?.type === reverses).map(({ cents }) => cents));
    const paid = total('payment') - total('reversal', 'payment') - total('refund') + total('reversal', 'refund');
    assert.equal(total('invoice') - total('credit') - paid, owedOn(account));
    assert.ok(paid >= 0, 'More has been refunded than was paid.');
    assert.deepEqual(own.map(({ number }) => number).sort(), account.numbers.toSorted());
  }
  assert.deepEqual(
    await accountsIn(documents, 'owing'),
    accounts.filter((account) => owedOn(account) > 0),
  );
  return entries;
}

function unlessRefused(failure) {
  if (!(failure instanceof LedgerRefusal)) throw failure;
}

export function ledgerProperty(contract, numRuns) {
  contract('no history of bookings and payments oversells, skips a number or loses a cent', async (store, open) => {
    const servers = [store, await open()];
    await rememberBilling(store.documents, { billing: BILLING });
    let [histories, entries] = [0, []];

    async function replay(rounds) {
      const form = { ...GOLF, name: `golf-${histories++}` };
      const model = {
        form,
        ids: 0,
        live: [],
        accounts: [],
        shownPrices: new Map(),
        payments: new Map(),
        reversed: new Set(),
      };
      for (const [index, round] of rounds.entries()) {
        const requests = round.flatMap(({ action, server, isSentTwice, ...details }) => {
          const send = ACTIONS[action](model, details);
          return send ? (isSentTwice ? servers : [servers[server]]).map((each) => () => send(each)) : [];
        });
        // On Firestore the loser of a race backs off for seconds, so only some rounds are races there.
        const isRace = !store.documents.isRemote || index % 7 === 6;
        await pLimit(isRace ? Infinity : 1).map(requests, (request) => request().catch(unlessRefused));
        await checkPlacesAndBalances(store, model);
      }
      entries = await checkBooks(store);
    }

    const round = fc.array(step, { minLength: 1, maxLength: 3 });
    const history = fc.noBias(fc.array(round, { minLength: 18, maxLength: 20 }));
    // A failure is not shrunk, as a race need not happen again.
    await fc.assert(fc.asyncProperty(history, replay), { seed: 25, numRuns, endOnFailure: true });
    const reached = new Set(entries.map(({ type }) => type));
    for (const type of ['invoice', 'credit', 'payment', 'reversal'])
      assert.ok(reached.has(type), `No ${type} was made.`);
  });
}
