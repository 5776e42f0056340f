// Random histories on two servers, each checked after every step against a model that is one plain list.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { eraseAddress } from '../../runtime/server/staff/removal.ts';
import { askedBy } from '../../runtime/shared/forms/questions.ts';
import { MINUTE, NOON } from '../forms/support.ts';
import { GOLF, notified, ref, signUp, statuses } from './support.ts';

const step = fc.record({
  action: fc.constantFrom('signUp', 'signUp', 'signUp', 'signUp', 'retry', 'cancel', 'cancel', 'erase', 'setCapacity'),
  choice: fc.nat(999),
  server: fc.nat(1),
  // The clocks disagree, so time cannot be what orders the line.
  now: fc.integer({ min: NOON, max: NOON + 5 * MINUTE }),
});

const addressOf = (choice) => `person${choice % 9}@example.com`;
const having = (model, status) => model.list.filter((each) => each.status === status);
const hasRoom = (model) => having(model, 'confirmed').length < model.limits.capacity;

function expectedOutcome(model, sent) {
  const { id, record } = sent;
  if (model.list.some((each) => each.id === id)) return 'repeat';
  if (model.list.some((each) => each.address === record.reach && each.status !== 'cancelled')) return 'held';
  if (!hasRoom(model) && !model.limits.waitingList) return 'full';
  model.list.push({ id, sent, address: record.reach, status: hasRoom(model) ? 'confirmed' : 'waiting' });
  return 'new';
}

async function send(model, store, sent) {
  assert.equal((await store.register(sent, model.limits)).outcome, expectedOutcome(model, sent));
}

const ACTIONS = {
  signUp: (model, store, { choice, now }) =>
    send(model, store, signUp(`s${model.sent++}`, now, { reach: addressOf(choice) })),
  retry: (model, store, { choice }) =>
    model.list.length > 0 && send(model, store, model.list[choice % model.list.length].sent),
  cancel(model, store, { choice, now }) {
    const chosen = model.list[choice % model.list.length] ?? { id: 'nobody' };
    chosen.status = 'cancelled';
    return store.cancel(ref(chosen.id), 'visitor', now);
  },
  erase(model, store, { choice, now }) {
    model.list = model.list.filter(({ address }) => address !== addressOf(choice));
    return eraseAddress(store, addressOf(choice), now);
  },
  setCapacity(model, store, { choice, now }) {
    model.limits = { capacity: 1 + (choice % 4), waitingList: choice % 5 > 0 };
    return store.setLimits(GOLF.name, askedBy(GOLF), model.limits, now);
  },
};

export function placesProperty(contract, numRuns) {
  contract('no history oversells a place or skips the queue', async (store, open) => {
    const servers = [store, await open()];
    let promotions = 0;

    async function replay(steps) {
      await store.remove(await store.list(GOLF.name), NOON);
      const model = { limits: { capacity: 2, waitingList: true }, list: [], sent: 0 };
      for (const { action, server, ...details } of steps) {
        await ACTIONS[action](model, servers[server], details);
        for (const next of having(model, 'waiting')) {
          if (hasRoom(model)) Object.assign(next, { status: 'confirmed', promoted: ++promotions });
        }
        assert.deepEqual(await statuses(store), Object.fromEntries(model.list.map(({ id, status }) => [id, status])));
      }
      const promoted = model.list.filter((each) => each.promoted).map(({ id }) => id);
      assert.deepEqual(await notified(store, 'promotion'), promoted.sort());
    }

    const histories = fc.noBias(fc.array(step, { minLength: 25, maxLength: 50, size: 'max' }));
    await fc.assert(fc.asyncProperty(histories, replay), { seed: 15, numRuns });
    assert.ok(promotions > 0, 'These histories never reach the waiting list.');
  });
}
