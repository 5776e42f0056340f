import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { FAILSAFE_SCHEMA, load } from 'js-yaml';
import { parseYaml } from '../../generator/content/yaml.ts';
import { patchYaml } from '../../generator/edit/yaml-patch.ts';
import { toYaml } from '../../generator/edit/yaml-writer.ts';

const SEEDED = { seed: 6, numRuns: 300 };
const pieces = fc.constantFrom(...' \n#:-"\'[]{},&*!|>\\é$', 'a', 'Unit', 'null', '---', ': ', ' #', '\n- ');
const text = fc.string({ unit: pieces, minLength: 1, maxLength: 6 }).filter((value) => value.trim() === value);

function valueOfYaml(yaml) {
  assert.deepEqual(parseYaml(yaml).faults, [], yaml);
  return load(yaml, { schema: FAILSAFE_SCHEMA });
}

test('any text is written so that it reads back the same', () => {
  fc.assert(
    fc.property(text, text, text, (title, item, inner) => {
      const fields = { title, list: [item], contacts: [{ company: inner, city: title }] };
      assert.deepEqual(valueOfYaml(toYaml(fields)), fields);
    }),
    SEEDED,
  );
});

const LAYOUTS = [
  'contacts:\n  - a: one  # first\n    b: two\n  # second\n  - a: three\nlast: x\n',
  'contacts:\n- a: one  # first\n  b: >-\n    two\n# second\n-\n  a: three\nlast: x',
  'contacts:  # first\n  - { a: one, b: "two" }\n  - { a: three }  # second\nlast: x\n',
  'last: x\ncontacts: [  # first\n  { a: one, b: two },  # second\n  { a: three }\n ]\n',
];

test('a patch changes one value and keeps the comments, however the list is laid out', () => {
  const patch = fc.tuple(fc.constantFrom(0, 1), fc.constantFrom('a', 'b', 'c'), text);
  fc.assert(
    fc.property(fc.constantFrom(...LAYOUTS), fc.array(patch, { minLength: 1, maxLength: 3 }), (layout, patches) => {
      const expected = valueOfYaml(layout);
      let yaml = layout;
      for (const [index, field, value] of patches) {
        expected.contacts[index][field] = value;
        yaml = patchYaml(yaml, ['contacts', index, field], value);
      }
      assert.deepEqual(valueOfYaml(yaml), expected);
      assert.match(yaml, /# first[\s\S]*# second/);
    }),
    SEEDED,
  );
});

test('items and fields can be added and removed', () => {
  for (const layout of LAYOUTS) {
    let yaml = patchYaml(layout, ['contacts', 2], { a: 'four' });
    yaml = patchYaml(yaml, ['contacts', 0, 'a'], undefined);
    yaml = patchYaml(yaml, ['contacts', 1], undefined);
    yaml = patchYaml(yaml, ['services'], ['lead']);
    assert.deepEqual(valueOfYaml(yaml), { contacts: [{ b: 'two' }, { a: 'four' }], last: 'x', services: ['lead'] });
  }
});
