import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { allPlaces } from '../../runtime/shared/places/all-places.ts';
import { exported, imported, memberOf } from './support.ts';

const OFFICE = {
  company: 'Cinderfinch',
  name: 'Dana Example',
  phone: '705-555-0100',
  email: 'dana@example.com',
  address: '12 Fable Drive West',
  city: 'Barrie',
  province: 'Ontario',
  postal: 'L4M 6G5',
  latitude: '44.38',
  longitude: '-79.7',
};
const TORONTO = { ...OFFICE, city: 'Toronto', postal: 'M2N 5V7', latitude: '43.76', longitude: '-79.41' };
const NEEDED = { category: 'consultants', company: 'Cinderfinch', province: 'ON' };

const firm = (office = OFFICE, more = {}) => memberOf('consultants/cinderfinch', { contacts: [office], ...more });
const rowOf = (member, changes) => ({ ...exported([member])[0], ...changes });
const pinsOf = ({ contacts }) => contacts.map((office) => [office.latitude, office.longitude, office.approximate]);

function centreOf(city) {
  const { latitude, longitude } = allPlaces.find(city, 'ON') ?? {};
  return [latitude, longitude, latitude !== undefined];
}

for (const [where, move] of Object.entries({
  'a far city': { city: 'Kingston' },
  'a far city, with a new phone, contact and e-mail': {
    ...{ city: 'Kingston', address: '1 Other St', postal: 'K7L 1A1' },
    ...{ phone: '613-555-0101', name: 'Luc Exemple', email: 'luc@example.com' },
  },
  'the next town': { city: 'Orillia', address: '1 Other St', postal: '' },
  'another street': { city: 'Barrie', address: '1 Other St', postal: 'L4N 1A1' },
  'a town that is not known': { city: 'Tinyville', address: '1 Other St' },
})) {
  test(`an office that moves to ${where} never gets its old coordinates back`, () => {
    const rows = [rowOf(firm(), move)];
    const first = imported([firm()], rows);
    assert.deepEqual(first.after.map(pinsOf), [[centreOf(move.city)]]);
    assert.match(first.report, /coordinates are .*, and were not used/);
    assert.deepEqual(imported(first.after, rows).outcomes, ['unchanged']);
  });
}

test('real coordinates for an office that moved are taken', () => {
  const moved = rowOf(firm(), { city: 'Orillia', address: '1 Other St' });
  const { after } = imported(imported([firm()], [moved]).after, [{ ...moved, latitude: 44.6, longitude: -79.41 }]);
  assert.deepEqual([pinsOf(after[0]), after[0].contacts[0].formerPin], [[[44.6, -79.41, false]], undefined]);
});

test('coordinates far from their city place neither a new firm nor an old one', () => {
  const added = imported([], [{ ...NEEDED, city: 'Ottawa', latitude: 43.65, longitude: -79.38 }]);
  assert.deepEqual(pinsOf(added.after[0]), [centreOf('Ottawa')]);
  assert.match(added.report, /are 35\d km from Ottawa, and were not used; placed at the centre of Ottawa/);
  const slipped = imported([firm()], [rowOf(firm(), { latitude: 48.38 })]);
  assert.deepEqual(slipped.outcomes, ['unchanged']);
  assert.match(slipped.report, /km from Barrie/);
});

for (const [old, typed] of [
  ...[
    '12 Fable Dr. W',
    '12 FABLE DR',
    '12 Fable Drive West, Suite 400',
    '4-12 Fable Dr W',
    'Unit 4, 12 Fable Drive',
    '12 Fabel Drive West, 2nd Floor',
  ].map((address) => [OFFICE, { address, city: 'Barrie' }]),
  [TORONTO, { city: 'North York' }],
  [TORONTO, { city: 'North York', address: '12 Fable Dr' }],
  [{ ...TORONTO, city: 'North York' }, { city: 'City of Toronto' }],
  [{ ...TORONTO, city: 'Torotno' }, { city: 'Toronto' }],
  [OFFICE, { city: 'Innisfil', address: OFFICE.address }],
]) {
  test(`${old.city} written as ${Object.values(typed).join(', ')} is no move`, () => {
    const [{ contacts }] = imported([firm(old)], [{ ...NEEDED, ...typed }], { remove: true }).after;
    assert.deepEqual(contacts, [{ ...firm(old).contacts[0], ...typed }]);
  });
}

for (const [old, typed] of [
  [OFFICE, { city: 'Barrie', address: '12 Fable Drive East' }],
  [OFFICE, { city: 'Barrie', address: '14 Fable Drive West' }],
  [OFFICE, { city: 'Kingston', address: OFFICE.address }],
  [TORONTO, { city: 'Mississauga' }],
  [{ ...TORONTO, city: 'Scarborough' }, { city: 'Etobicoke' }],
]) {
  test(`${old.city} to ${Object.values(typed).join(', ')} is a move, and leaves the old address behind`, () => {
    const [member] = imported([firm(old)], [{ ...NEEDED, ...typed }]).after;
    assert.deepEqual(pinsOf(member), [centreOf(typed.city)]);
    assert.deepEqual([member.contacts[0].address, member.contacts[0].postal], [typed.address, undefined]);
  });
}

test('a firm changes category whole, though its offices go by two names', () => {
  const member = firm(OFFICE, { id: '7', contacts: [OFFICE, { ...TORONTO, company: 'Cinderfinch South' }] });
  const { after } = imported(
    [member],
    exported([member]).map((row) => ({ ...row, category: 'Associates' })),
  );
  assert.deepEqual(
    after.map(({ group, id, contacts }) => [group, id, contacts]),
    [['associates', '7', member.contacts]],
  );
});

test('services are read as those that the site has, and a new one is reported', () => {
  const other = memberOf('associates/other', {
    contacts: [{ ...OFFICE, company: 'Other', phone: '' }],
    services: ['Mould', 'asbestos', 'lead', 'Fire & Flood Repair'],
  });
  for (const [typed, expected, note] of [
    ['Mold', ['Mould']],
    ['Asbestos & Lead / Mould', ['asbestos', 'lead', 'Mould']],
    ['Lead and asbestos abatement; black mold; MOULD', ['lead', 'asbestos', 'Mould']],
    ['fire & flood repair', ['Fire & Flood Repair']],
    ['Soot & Smoke', ['Soot & Smoke'], /^"Soot & Smoke", in row 2, is a new service\. It will be a choice/],
    ['Lead + Asbestoss', ['lead', 'Asbestoss'], /is a new service\. Did you mean "asbestos"/],
  ]) {
    const { after, notes } = imported([firm(), other], [rowOf(firm(), { services: typed })]);
    assert.deepEqual(after[0].services, expected);
    assert.match(notes.join(), note ?? /^$/);
  }
});

test('an office that is listed once for each service is one office', () => {
  const [member] = imported(
    [],
    ['lead', 'mould'].map((services) => ({ ...NEEDED, city: 'Barrie', services })),
  ).after;
  assert.deepEqual([member.contacts.length, member.services], [1, ['lead', 'mould']]);
});

test('a hidden row never removes or moves anything', () => {
  const member = firm(OFFICE, { services: ['lead'], paidUntil: '2027-12-31' });
  const hidden = rowOf(member, { hidden: true });
  const other = { ...NEEDED, company: 'Other', city: 'Guelph' };
  for (const row of [hidden, { ...hidden, company: 'Renamed' }, { ...hidden, category: 'Former' }]) {
    assert.deepEqual(imported([member], [row, other], { remove: true }).after[1], member);
  }
  const branch = { ...NEEDED, city: 'Ottawa', phone: OFFICE.phone, services: 'mould' };
  const [{ contacts, services, paidUntil }] = imported([member], [hidden, branch], { remove: true }).after;
  assert.deepEqual(
    [contacts.map(({ city }) => city), services, paidUntil],
    [['Barrie', 'Ottawa'], ['lead', 'mould'], '2027-12-31'],
  );
});

test('a firm with too many rows is refused', () => {
  const rows = Array.from({ length: 101 }, (_, at) => ({ ...NEEDED, city: 'Barrie', address: `${at} Main St` }));
  assert.match(imported([], rows).faults[0].message, /more than 100 rows, the limit/);
});

const pick = (...choices) => fc.constantFrom(...choices);
const anyRow = fc
  .record({
    category: pick('consultants', 'consultants', 'associates'),
    company: pick('Acme', 'ACME Ltd.', 'Birch', 'Cedar'),
    name: pick('', 'Dana', 'Luc'),
    phone: pick('', '416-555-0100', '416-555-0101'),
    email: pick('', 'a@example.com'),
    address: pick('', '12 Main Street', '12 Main St.', '8 Bank St'),
    city: pick('Toronto', 'North York', 'Scarborough', 'Mississauga', 'Ottawa', 'Tinyville'),
    province: pick('ON'),
    postal: pick('', 'm5h2n2', 'K1P 5N2'),
    pin: pick(['', ''], [43.65, -79.38], [45.42, -75.69], centreOf('Toronto')),
    approximate: pick('', 'true', 'false'),
    services: pick('', 'Mold', 'mould, lead', 'Asbestos & Lead', 'Soot', 'Soot & Smoke', 'Smoke'),
    status: pick('', '', '', 'Lapsed'),
    paidUntil: pick('', '', '2027-12-31'),
    hidden: pick(false, false, false, false, true),
  })
  .map(({ pin: [latitude, longitude], ...row }) => ({ ...row, latitude, longitude }));
const anyRoster = fc
  .tuple(fc.array(anyRow, { minLength: 1, maxLength: 6 }), fc.subarray(['address', 'postal', 'phone', 'approximate']))
  .map(([rows, missing]) =>
    rows.map((row) => Object.fromEntries(Object.entries(row).filter(([key]) => !missing.includes(key)))),
  );

test('a second import of any roster changes nothing, and nor does an import of the export', () => {
  const isChange = (outcome) => outcome !== 'unchanged' && outcome !== 'absent';
  fc.assert(
    fc.property(fc.array(anyRoster, { minLength: 1, maxLength: 3 }), fc.boolean(), (rosters, remove) => {
      let records = [];
      for (const rows of rosters) {
        records = imported(records, rows, { remove }).after;
        for (const again of [imported(records, rows, { remove }), imported(records, exported(records), { remove })]) {
          assert.deepEqual(again.outcomes.filter(isChange), [], again.report);
        }
      }
    }),
    { seed: 10, numRuns: 300 },
  );
});
