import assert from 'node:assert/strict';
import { accountOfBooking, entriesOf, rememberBilling } from '../../runtime/server/store/accounts.ts';
import { newBooking } from '../../runtime/server/store/bookings.ts';
import { withTickets } from '../../runtime/shared/forms/party.ts';
import { askedBy } from '../../runtime/shared/forms/questions.ts';
import { NOON } from '../forms/support.ts';
import { GOLF, ref, signUp, statuses } from './support.ts';

const HST = { name: 'HST', rate: 13 };
const supplier = { name: 'Example Council', address: [], phone: '', email: 'office@example.com' };
const BILLING = { supplier, taxes: [HST], dueDays: 30, howToPay: 'By cheque.' };
const FIELDS = [
  { name: 'who', label: 'Player', type: 'name' },
  { name: 'ticket', label: 'Ticket', type: 'ticket' },
];

const players = (...names) => names.map((who) => ({ who, ticket: 'golf' }));

function booking(id, names, cents = 10_000) {
  const party = withTickets({ most: 6, fields: FIELDS }, [{ value: 'golf', label: 'Golf', cents, taxes: [HST] }]);
  return { ...signUp(id), booking: newBooking({ title: 'Golf day', party, attendees: players(...names) }) };
}

async function papers({ documents }, id) {
  const account = await accountOfBooking(documents, ref(id));
  return account ? (await entriesOf(documents, account)).map(({ number, cents }) => `${number} ${cents}`) : [];
}

const change = async (store, id, revision, names) =>
  (await store.change(ref(id), { attendees: players(...names), revision, by: 'visitor' }, NOON)).outcome;

export function bookingsContract(contract) {
  contract('parties wait whole and in turn, and are invoiced once confirmed, at the price shown', async (store) => {
    await rememberBilling(store.documents, { billing: BILLING });
    const limits = { capacity: 4, waitingList: true };
    for (const sent of [booking('a', 'ABC'), booking('b', 'DEF', 5000), booking('c', 'G'), booking('d', 'H')]) {
      await store.register(sent, limits);
    }
    assert.deepEqual(await store.register(booking('e', 'IJKLM'), limits), { outcome: 'full', room: 4 });
    assert.deepEqual(await statuses(store), { a: 'confirmed', b: 'waiting', c: 'waiting', d: 'waiting' });
    assert.equal(await change(store, 'a', 0, 'ABCZ'), 'no-room');
    assert.deepEqual(await papers(store, 'b'), []);

    assert.equal(await change(store, 'b', 0, 'D'), 'changed');
    assert.deepEqual(await statuses(store), { a: 'confirmed', b: 'confirmed', c: 'waiting', d: 'waiting' });
    await store.cancel(ref('a'), 'visitor', NOON);
    assert.deepEqual(await Promise.all([...'abcd'].map((id) => papers(store, id))), [
      ['INV-00001 33900', 'CN-00001 33900'],
      ['INV-00002 5650'],
      ['INV-00003 11300'],
      ['INV-00004 11300'],
    ]);
    const { confirmed, waiting } = await store.places(GOLF.name);
    assert.deepEqual([confirmed, waiting], [3, 0]);
  });

  contract('a party that a lowered capacity cannot hold keeps its turn and holds up nobody', async (store) => {
    const limits = { capacity: 4, waitingList: true };
    for (const sent of [booking('a', 'A'), booking('b', 'BCDE'), booking('c', 'F')]) await store.register(sent, limits);
    await store.setLimits(GOLF.name, askedBy(GOLF), { ...limits, capacity: 3 }, NOON);
    await store.register(booking('d', 'G'), { ...limits, capacity: 3 });
    assert.deepEqual(await statuses(store), { a: 'confirmed', b: 'waiting', c: 'confirmed', d: 'confirmed' });
    await store.setLimits(GOLF.name, askedBy(GOLF), { ...limits, capacity: 7 }, NOON);
    assert.equal((await statuses(store)).b, 'confirmed');
    assert.deepEqual(await papers(store, 'b'), [], 'There is no billing.');
  });

  contract('a change is made once, never over another, and reissues only for other tickets', async (store, open) => {
    await rememberBilling(store.documents, { billing: BILLING });
    const sent = booking('a', ['Ann', 'Bob', 'Cy']);
    await store.register(sent, { capacity: 4, waitingList: false });
    assert.equal(await change(store, 'a', 0, ['Ann', 'Zoé', 'Cy']), 'changed');
    assert.deepEqual(await papers(store, 'a'), ['INV-00001 33900']);
    const found = async (search) => (await store.list(GOLF.name, { search })).length;
    assert.deepEqual([await found('zoe'), await found('bob')], [1, 0]);

    assert.equal(await change(store, 'a', 0, ['Ann', 'Bob']), 'stale');
    const clicks = [store, await open()].map((server) => change(server, 'a', 1, ['Ann', 'Zoé']));
    assert.deepEqual((await Promise.all(clicks)).sort(), ['changed', 'same']);
    assert.equal(await change(store, 'a', 2, 'ABCDE'), 'no-room');
    assert.equal(await store.recall(sent), 'confirmed');
    assert.equal(await store.recall(booking('a', 'X')), 'other-values');

    await store.remove([ref('a')], NOON);
    assert.deepEqual(await papers(store, 'a'), ['INV-00001 33900', 'CN-00001 33900', 'INV-00002 22600']);
    assert.equal((await store.places(GOLF.name)).confirmed, 0);
  });
}
