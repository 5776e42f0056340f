import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { FAILSAFE_SCHEMA, load } from 'js-yaml';
import { describeCollection } from '../../generator/authoring/describe.ts';
import { freshText, readValues, writeValues } from '../../generator/authoring/record-text.ts';
import { tidyValues } from '../../generator/authoring/values.ts';
import { parseYaml } from '../../generator/content/yaml.ts';
import { collections } from '../../templates/collections/index.ts';

const SEEDED = { seed: 6, numRuns: Number(process.env.RUNS ?? 250) };
const [MEMBER, NEWS, SETTINGS] = [collections.members, collections.news, collections.settings].map(
  (collection) => describeCollection(collection).fields,
);

const pieces = fc.constantFrom(
  ...' \n#:-"\'[]{},&*!|>\\é$~“”\t',
  'a',
  'Unit',
  'null',
  '---',
  ': ',
  ' #',
  '\n- ',
  '5.10',
);
const text = fc.string({ unit: pieces, maxLength: 6 });

/** By the site's own parser, and not by the one that made the edit. */
function siteReading(yaml) {
  assert.deepEqual(parseYaml(yaml.replaceAll('\r', '')).faults, [], yaml);
  return tidyValues(MEMBER, load(yaml, { schema: FAILSAFE_SCHEMA }));
}

function edited(fields, original, change) {
  const values = structuredClone(readValues(fields, original));
  change(values);
  return writeValues(fields, original, tidyValues(fields, values));
}

const KEPT = ['# About them', "Logo:   'odd  spacing.png'   # kept"];
const LAYOUTS = [
  'contacts:\n  - company: One  # first\n    city: Two\n\n  # second\n  - company: Three\n    fax:\nservices: a, b\n',
  'contacts:\n- company: One\n  city: >-\n    Two\n# second\n-\n  company: Three\nprofile: |\n  Words.\n',
  'contacts:\n    - { company: One, city: "Two" }\n    - {company: Three}  # second\nservices: [a,b]\n',
  'profile:\n  - A.\n  - B.\ncontacts: [\n  { company: One, city: Two },  # second\n  { company: Three }\n ]\n',
  'id: 5.10\nContacts:\n  Company: One\n  City: Two\n',
].flatMap((middle) => {
  const yaml = `${KEPT[0]}\n${middle}${KEPT[1]}`;
  return [yaml, `${yaml}\n`.replaceAll('\n', '\r\n')];
});

const index = fc.nat(2);
const step = fc.oneof(
  fc.tuple(index, fc.constantFrom('company', 'city', 'fax', 'address'), text).map(([at, field, value]) => (values) => {
    if (values.contacts[at]) values.contacts[at][field] = value;
  }),
  fc.tuple(index, text).map(
    ([at, city]) =>
      (values) =>
        values.contacts.splice(at, 0, { company: 'New', city }),
  ),
  index.map((at) => (values) => values.contacts.splice(at, 1)),
  fc.constant((values) => values.contacts.reverse()),
  fc.tuple(fc.constantFrom('id', 'custom'), text).map(([field, value]) => (values) => {
    values[field] = value;
  }),
  fc
    .tuple(fc.constantFrom('profile', 'services'), fc.array(text, { maxLength: 3 }))
    .map(([field, list]) => (values) => {
      values[field] = list;
    }),
  fc.boolean().map((draft) => (values) => Object.assign(values, { draft })),
);

test('any edit reads back as the values that were set, and leaves other lines alone', () => {
  fc.assert(
    fc.property(fc.constantFrom(...LAYOUTS), fc.array(step, { minLength: 1, maxLength: 4 }), (layout, steps) => {
      const values = structuredClone(readValues(MEMBER, layout));
      for (const change of steps) change(values);
      const wanted = tidyValues(MEMBER, values);
      const written = writeValues(MEMBER, layout, wanted);
      assert.deepEqual(siteReading(written), wanted, written);
      const lines = written.split(/\r?\n/);
      for (const line of KEPT) assert.ok(lines.includes(line), written);
      assert.equal(/(?<!\r)\n/.test(written), !layout.includes('\r'), written);
    }),
    SEEDED,
  );
});

test('one changed value changes one line, however the file is laid out', () => {
  for (const layout of LAYOUTS) {
    assert.equal(
      edited(MEMBER, layout, () => {}),
      layout,
    );
    const written = edited(MEMBER, layout, (values) => Object.assign(values.contacts[0], { company: 'Uno' }));
    assert.equal(written, layout.replace('One', 'Uno'));
  }
});

test('any text in a new record reads back the same', () => {
  fc.assert(
    fc.property(text, text, text, (id, item, city) => {
      const values = tidyValues(MEMBER, { id, profile: [item], custom: item, contacts: [{ company: 'A', city }] });
      assert.deepEqual(siteReading(freshText(MEMBER, values)), values);
    }),
    SEEDED,
  );
});

test('a nested field is set in place, and a new one goes where the schema has it', () => {
  const before = 'name: EACC\ncontact:\n    city: Toronto\n    phone: 416-555-0100  # main line\n\n# The end\n';
  const written = edited(SETTINGS, before, ({ contact }) => Object.assign(contact, { phone: '1', postal: 'M5H 2N2' }));
  assert.equal(
    written,
    'name: EACC\ncontact:\n    city: Toronto\n    postal: M5H 2N2\n    phone: 1  # main line\n\n# The end\n',
  );
});

test('an item that moves takes its note along', () => {
  const before = 'contacts:\n  - company: A\n  # Closed on Fridays\n  - company: B\n  - company: C\n';
  assert.equal(
    edited(MEMBER, before, ({ contacts }) => contacts.push(...contacts.splice(1, 1))),
    'contacts:\n  - company: A\n  - company: C\n  # Closed on Fridays\n  - company: B\n',
  );
});

test('front matter and Markdown are changed apart from each other', () => {
  const before = '\ufeff---\r\ntitle:  Old\r\n---\r\n\r\n\r\n*  odd   list\r\n\r\n---\r\nEnd  ';
  assert.equal(
    edited(NEWS, before, (values) => Object.assign(values, { title: 'New' })),
    before.replace(' Old', 'New'),
  );
  assert.equal(
    edited(NEWS, before, (values) => Object.assign(values, { body: 'Short.' })),
    '\ufeff---\r\ntitle:  Old\r\n---\r\n\r\n\r\nShort.\r\n',
  );
});

test('a value that other lines refer to is changed alone', () => {
  const before = 'contacts:\n  - company: &firm A\n  - company: *firm\n';
  const written = edited(MEMBER, before, ({ contacts }) => Object.assign(contacts[0], { company: 'B' }));
  assert.deepEqual(siteReading(written), { contacts: [{ company: 'B' }, { company: 'A' }] });
});

test('a file that a form could not show in full has no values', () => {
  for (const broken of [
    'titel: x',
    'id: Unit #4',
    'id: [a, b]',
    'id: a\nID: b',
    'draft: maybe',
    'id: "a',
    '<<<<<<< a',
  ]) {
    assert.equal(readValues(MEMBER, broken), undefined, broken);
  }
});
