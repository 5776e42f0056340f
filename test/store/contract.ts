import assert from 'node:assert/strict';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { exportCsv } from '../../runtime/server/staff/export.ts';
import { eraseAddress, recordsBefore, subscribedAs } from '../../runtime/server/staff/removal.ts';
import { rememberWording } from '../../runtime/server/staff/wording.ts';
import { mailFor, weeklyMail } from '../../runtime/server/store/outbox.ts';
import { decide, openProposals } from '../../runtime/server/store/proposals.ts';
import { DAY, ENDPOINTS, MINUTE, NOON, submission } from '../forms/support.ts';
import { bookingsContract } from './bookings-contract.ts';
import { filesContract } from './files-contract.ts';
import { ledgerContract } from './ledger-contract.ts';
import { ledgerProperty } from './ledger-property.ts';
import { mailingsContract } from './mailings-contract.ts';
import { placesContract } from './places-contract.ts';
import { placesProperty } from './places-property.ts';
import { GOLF, notified, ref, signUp } from './support.ts';

const idsOf = (submissions) => submissions.map(({ id }) => id);

/** What every store must do. `makeEmpty(t)` resolves to a function that opens that store, as often as it is called. */
export function testStoreContract(name, makeEmpty, { histories, ...options }) {
  const contract = (title, check) =>
    test(`${name}: ${title}`, options, async (t) => {
      const open = await makeEmpty(t);
      await check(await open(), open);
    });
  documentsContract(contract);
  recordsContract(contract);
  filesContract(contract);

  contract('a proposal waits until it is published, and two owners at once queue one mail', async (store) => {
    const sent = { ...submission('contact', 'a'), proposal: { state: 'waiting', becomes: 'members' } };
    const decided = (state) => store.documents.transact(decide(sent, { state }, NOON));
    await store.add(sent);
    await decided('accepted');
    assert.equal((await openProposals(store.documents)).length, 1);
    await Promise.all([decided('published'), decided('published')]);
    assert.equal((await decided('declined')).proposal.state, 'published');
    assert.deepEqual(await openProposals(store.documents), []);
    assert.equal((await store.waitingMail(9)).filter(({ type }) => type === 'decision').length, 1);
  });

  mailingsContract(contract);
  placesContract(contract);
  bookingsContract(contract);
  placesProperty(contract, histories);
  ledgerContract(contract);
  ledgerProperty(contract, Math.ceil(histories / 3));
}

/** A kind of stored thing that neither engine has heard of. */
const NOTES = {
  name: 'notes',
  idOf: ({ id }) => id,
  keysOf: ({ firm, number }) => ({ [firm]: number }),
  textOf: ({ text = '' }) => text,
};

function documentsContract(contract) {
  const FIRM = 'consultants/a.b `c`';

  contract('any kind of document is kept, found by its keys in pages, moved and deleted', async ({ documents }) => {
    const notes = [-1, 2, 2, 10].map((number, at) => ({ id: `${FIRM}/${at}`, firm: FIRM, number, text: `é${at % 2}` }));
    await documents.transact(async (_, write) => notes.toReversed().map((note) => write.put(NOTES, note)));
    const pages = async (query, after) => {
      const { documents: found, next } = await documents.query(NOTES, { key: FIRM, limit: 2, ...query, after });
      return [...found.map(({ id }) => id.at(-1)), ...(next ? await pages(query, next) : [])].join('');
    };
    const queries = [{}, { descending: true }, { from: 2, before: 10 }, { words: ['é1'] }, { key: 'other' }];
    assert.deepEqual(await Promise.all(queries.map((query) => pages(query))), ['0123', '3210', '12', '13', '']);

    const moved = { ...notes[1], firm: 'other', piece: 'x'.repeat(900_000), rows: [[null]] };
    await documents.transact(async (_, write) => [write.put(NOTES, moved), write.delete(NOTES, notes[0].id)]);
    assert.deepEqual(
      [await pages({}), await pages({ key: 'other' }), await documents.count(NOTES, FIRM)],
      ['23', '1', 2],
    );
    assert.deepEqual(
      [await documents.get(NOTES, moved.id), await documents.get(NOTES, notes[0].id)],
      [moved, undefined],
    );
  });

  contract('two servers number documents with no gap, and work that throws fails alone', async (store, open) => {
    const servers = [store, await open()];
    const issue = (id, at) =>
      servers[at % 2].documents.transact(async (read, write) => {
        const number = ((await read.get(NOTES, 'last'))?.number ?? 0) + 1;
        write.put(NOTES, { id: 'last', firm: 'counter', number });
        write.put(NOTES, { id, firm: FIRM, number });
        if (id === 'c') throw new Error('Not this one');
      }, 'numbers');
    const outcomes = await Promise.allSettled([...'abcde'].map(issue));
    assert.equal(outcomes.map(({ reason }) => reason?.message).join(), ',,Not this one,,');
    const { documents } = await store.documents.query(NOTES, { key: FIRM });
    assert.equal(documents.map(({ number }) => number).join(), '1,2,3,4');
  });
}

function recordsContract(contract) {
  const mail = (kind, id, dueAt = NOON) => mailFor({ kind, id }, 'submission', dueAt);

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

  contract('takes the same values within ten minutes for one submission, on any server', async (store, open) => {
    const other = await open();
    const [first, second] = await Promise.all(
      [store, other].map((each, n) => each.add(submission('contact', `a${n}`))),
    );
    assert.deepEqual(second, first);
    assert.deepEqual(await store.add(submission('contact', 'b', NOON + 10 * MINUTE - 1)), first);
    await store.add(submission('contact', 'c', NOON + 10 * MINUTE));
    assert.deepEqual(await notified(store, 'submission'), [first.id, 'c']);
  });

  contract('pages in both directions through equal times, and filters', async (store) => {
    const notes = { a: 'Côté 100%', b: 'cote', c: 'Other', d: 'Other', e: 'COTÉ' };
    for (const [id, date] of Object.entries(notes)) await store.add(signUp(id, id < 'd' ? NOON : NOON + 1, { date }));
    await store.mark(ref('b'), { answered: true });
    const pages = async (filter, after) => {
      const { submissions, next } = await store.page(GOLF.name, { ...filter, after, limit: 2 });
      return [idsOf(submissions).join(''), ...(next ? await pages(filter, next) : [])];
    };
    for (const [filter, expected] of [
      [{}, ['ab', 'cd', 'e']],
      [{ newestFirst: true }, ['ed', 'cb', 'a']],
      [{ since: NOON + 1 }, ['de']],
      [{ before: NOON + 1, newestFirst: true }, ['cb', 'a']],
      [{ search: 'coté' }, ['ab', 'e']],
      [{ search: '% player' }, ['a']],
      [{ answer: { name: 'date', value: 'Other' } }, ['cd']],
      [{ answered: true }, ['b']],
      [{ answered: false, search: 'cote' }, ['ae']],
    ]) {
      assert.deepEqual(await pages(filter), expected, JSON.stringify(filter));
    }
  });

  contract('exports one column for each question, in the site’s last wording whatever a sender saw', async (store) => {
    const [player, reach] = GOLF.fields;
    const meal = (label, ...choices) => {
      const asked = {
        name: 'meal',
        label,
        type: 'choice',
        choices: choices.map(([value, label]) => ({ value, label })),
      };
      return { ...GOLF, editable: true, fields: [player, reach, asked] };
    };
    await store.add(signUp('a', NOON, { date: 'No nuts' }));
    await store.add(signUp('b', NOON + 1000, { meal: 'Beef' }, meal('Meal', ['Beef', 'Steak'], ['Fish', 'Fish'])));
    await rememberWording(store, [meal('Lunch', ['Fish', 'Salmon'])], NOON);
    await store.add(signUp('c', NOON + 2000, { meal: 'Fish' }, meal('Dîner', ['Fish', 'Saumon'])));
    assert.deepEqual((await text(exportCsv(store, GOLF.name))).replace(/["\ufeff]/g, '').split('\r\n'), [
      'Received (Toronto time),Player,Email,Lunch,Notes',
      '2026-01-15 12:00:00,Player a,a@example.com,,No nuts',
      '2026-01-15 12:00:01,Player b,b@example.com,Steak,',
      '2026-01-15 12:00:02,Player c,c@example.com,Salmon,',
      '',
    ]);
  });

  contract('erases an address from any e-mail field of any form, whatever the field is called', async (store) => {
    const withGuest = { ...GOLF, fields: [...GOLF.fields, { name: 'plus_one', label: 'Guest', type: 'email' }] };
    await store.add(submission('contact', 'a'));
    await store.add(signUp('own', NOON, { reach: 'ZOE@example.com' }));
    await store.add(signUp('host', NOON, { plus_one: 'zoe@example.com' }, withGuest));
    await store.add(signUp('kept'));
    assert.deepEqual(await eraseAddress(store, ' Zoe@Example.com', NOON), { count: 3, isScrubbed: true });
    assert.deepEqual([await store.count('contact'), idsOf(await store.list(GOLF.name))], [0, ['kept']]);
    assert.deepEqual(await notified(store, 'submission'), ['kept']);
  });

  contract('erases an address however it was typed, and nobody else’s', async (store) => {
    const hers = [
      'Zoé <Zoe@example.com>',
      'zoe@example.com.',
      'sam@example.com; zoe@example.com',
      'mailto:zoe@example.com',
      'zoe @example,com',
      "'zoe@example.com'",
    ];
    const others = ['chloe.zoe@example.com', 'zoe@example.com.au', 'Zoe <sam@example.com>', "o'zoe@example.com"];
    for (const [n, email] of [...hers, ...others].entries()) {
      await store.add(submission('contact', `a${n}`, NOON + n, { email, message: 'Ask zoe@example.com' }));
    }
    assert.equal((await eraseAddress(store, 'sam@example.com, zoe@example.com', NOON)).count, 0);
    assert.equal((await eraseAddress(store, 'Zoé Côté <zoe@example.com>', NOON)).count, hers.length);
    assert.deepEqual(
      (await store.list('contact')).map(({ record }) => record.email),
      others,
    );
  });

  contract('finds a subscription however its address was typed', async (store) => {
    await store.add(submission('subscriptions', 'a', NOON, { from_email: 'Zoe <zoe@example.com>' }));
    assert.deepEqual(await subscribedAs(store, 'zoe@example.com'), ['zoe <zoe@example.com>']);
  });

  contract('spares a place at an event with no day, until its form leaves the site', async (store) => {
    await store.register(signUp('held'), { waitingList: false });
    const purged = async () => idsOf(await recordsBefore(store, () => NOON + 1, NOON + 999 * DAY));
    assert.deepEqual(await purged(), []);
    await store.setLimits(GOLF.name, signUp('held').asked, { waitingList: false, offSite: true }, NOON);
    assert.deepEqual(await purged(), ['held']);
  });

  contract('spares proof of consent until three years after its last withdrawal', async (store) => {
    const add = (kind, id, day, name) =>
      store.add(submission(kind, id, Date.parse(day), { from_email: `${name}@example.com` }));
    await add('subscriptions', 'stays', '2015-01-01', 'zoe');
    for (const [id, from, to] of [
      ['first', '2016-01-01', '2017-01-01'],
      ['second', '2018-01-01', '2024-06-15'],
    ]) {
      await add('subscriptions', id, from, 'sam');
      await add('unsubscribes', id, to, 'sam');
    }
    const purged = async (day) => idsOf(await recordsBefore(store, () => Date.parse(day), Date.parse(day)));
    assert.deepEqual(await purged('2027-06-15'), []);
    assert.deepEqual(await purged('2027-06-16'), ['first', 'second', 'first', 'second']);
  });

  contract('purges any form, but not a place at an event that is still to come', async (store) => {
    for (const id of ['held', 'left']) await store.register(signUp(id), { waitingList: false, lastDay: '2026-01-20' });
    await store.cancel(ref('left'), 'visitor', NOON);
    await store.add(signUp('answer', NOON, {}, { ...GOLF, name: 'survey' }));
    const purged = async (now) => idsOf(await recordsBefore(store, () => NOON + 1, now)).sort();
    assert.deepEqual(await purged(NOON + 5 * DAY), ['answer', 'left']);
    assert.deepEqual(await purged(NOON + 6 * DAY), ['answer', 'held', 'left']);
  });

  contract('keeps refused mail aside, with its reason, until it is resent', async (store) => {
    await store.add(submission('contact', 'a'));
    const state = { attempts: 1, failure: '550 No', delivered: ['office@example.com'] };
    await store.updateMail(mail('contact', 'a'), { ...state, dueAt: null, refused: true });
    assert.deepEqual(await store.waitingMail(9), []);
    assert.deepEqual(await store.refusedMail(9), [{ ...mail('contact', 'a', null), ...state, refused: true }]);
    assert.equal(await store.resendMail(mail('contact', 'a'), NOON + 1), true);
    assert.deepEqual(await store.waitingMail(9), [{ ...mail('contact', 'a', NOON + 1), ...state }]);
    assert.deepEqual(await store.refusedMail(9), []);
  });

  contract('lists waiting mail by time, and gives each to one claimant', async (store) => {
    const [late, soon] = [weeklyMail('2026-01-05', NOON + 1), weeklyMail('2026-01-12', NOON)];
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
    await store.remove([gone], NOON);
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
