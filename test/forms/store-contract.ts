import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ENDPOINTS, NOON, submission } from './support.ts';

/** What every store must do. `openEmpty(t)` resolves to a store with nothing in it. */
export function testStoreContract(name, openEmpty, options = {}) {
  const contract = (title, check) => test(`${name}: ${title}`, options, async (t) => check(await openEmpty(t)));
  const mail = (kind, id, dueAt = NOON) => ({ kind, id, attempts: 0, dueAt });

  contract('keeps each kind apart, exactly as given, oldest first', async (store) => {
    for (const kind of [...Object.keys(ENDPOINTS), 'unsubscribes']) {
      const later = submission(kind, 'a', NOON + 1, { note: "'); DROP TABLE submissions; -- 日本語 😀 007" });
      const earlier = submission(kind, 'b');
      assert.deepEqual(await store.add(later), later);
      await store.add(earlier);
      assert.deepEqual(await store.list(kind), [earlier, later]);
      assert.deepEqual([await store.get(kind, 'a'), await store.get(kind, 'c')], [later, undefined]);
    }
  });

  contract('creates a record and its mail once, and never overwrites', async (store) => {
    const rivals = ['One', 'Two'].map((message) => submission('contact', 'a', NOON, { message }));
    const [first, second] = await Promise.all(rivals.map((rival) => store.add(rival)));
    assert.deepEqual(second, first);
    assert.deepEqual(await store.list('contact'), [first]);
    assert.deepEqual(await store.waitingMail(9), [mail('contact', 'a')]);
  });

  contract('lists waiting mail by time, and gives each to one claimant', async (store) => {
    const [late, soon] = [mail('weekly', 'a', NOON + 1), mail('weekly', 'b')];
    for (const queued of [late, soon]) await store.queueMail(queued);
    assert.deepEqual(await store.waitingMail(1), [soon]);
    const claim = { attempts: 1, dueAt: NOON + 2 };
    const claims = await Promise.all([store.updateMail(soon, claim), store.updateMail(soon, claim)]);
    assert.deepEqual(claims.toSorted(), [false, true]);
    assert.deepEqual(await store.waitingMail(9), [late, { ...soon, ...claim }]);
  });

  contract('never queues sent mail again', async (store) => {
    await store.add(submission('ottawa', 'a'));
    await store.updateMail(mail('ottawa', 'a'), { attempts: 1, dueAt: null });
    await store.add(submission('ottawa', 'a'));
    await store.queueMail(mail('ottawa', 'a'));
    await store.queueMissingMail(NOON);
    assert.equal(await store.updateMail({ ...mail('ottawa', 'a'), attempts: 1 }, { attempts: 2, dueAt: NOON }), false);
    assert.deepEqual(await store.waitingMail(9), []);
  });

  contract('removes a record with its mail, and nothing else', async (store) => {
    const gone = await store.add(submission('contact', 'a'));
    const kept = await store.add(submission('ottawa', 'a'));
    await store.remove([gone]);
    assert.equal(await store.updateMail(mail('contact', 'a'), { attempts: 1, dueAt: NOON }), false);
    assert.deepEqual([await store.list('contact'), await store.list('ottawa')], [[], [kept]]);
    assert.deepEqual(await store.waitingMail(9), [mail('ottawa', 'a')]);
  });

  contract('remembers the server’s latest address', async (store) => {
    assert.equal(await store.address(), undefined);
    await store.setAddress('https://old.example.com/');
    await store.setAddress('https://www.example.com/');
    await store.queueMissingMail(NOON);
    assert.equal(await store.address(), 'https://www.example.com/');
  });
}
