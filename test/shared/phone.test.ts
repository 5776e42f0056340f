import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { telHref } from '../../runtime/shared/links/contact.ts';

const DIALLED = {
  '416-555-0100': 'tel:+14165550100',
  '(416) 555–0100': 'tel:+14165550100',
  '1-800-555-0100': 'tel:+18005550100',
  '+1 416.555.0100 x12': 'tel:+14165550100;ext=12',
  '416-555-0100 ext. 12': 'tel:+14165550100;ext=12',
  '514 555 0100, poste 204': 'tel:+15145550100;ext=204',
  '4165550100 #7': 'tel:+14165550100;ext=7',
  '416-555-0100 or 416-555-0101 ext. 3': 'tel:+14165550100',
  'Toll free: 1 (800) 555-0100 (24 hours)': 'tel:+18005550100',
  '+44 (0)20 7946 0000 ext 5': 'tel:+442079460000;ext=5',
  '020 7946 0000': 'tel:02079460000',
};

for (const [typed, href] of Object.entries(DIALLED)) {
  test(`"${typed}" dials ${href}`, () => assert.equal(telHref(typed), href));
}

test('nothing that staff type reaches the address but digits', () => {
  const property = fc.property(fc.string(), fc.string(), (before, after) =>
    /^tel:\+?\d*(;ext=\d+)?$/.test(telHref(`${before}416-555-0100${after}`)),
  );
  fc.assert(property, { seed: 1 });
});
