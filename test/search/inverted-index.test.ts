import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import MiniSearch from 'minisearch';
import { INDEX_OPTIONS } from '../../runtime/shared/search/documents.ts';
import { createIndexer } from '../../templates/files/search/inverted-index.ts';

const WORDS = [
  'the',
  'Asbestos',
  'asbestos-containing',
  'O. Reg. 278/05',
  'plomb',
  'l’amiante',
  '"',
  '__proto__',
  '12',
];
const text = fc.array(fc.oneof(fc.constantFrom(...WORDS), fc.string()), { maxLength: 8 }).map((all) => all.join(' '));
const documents = fc
  .array(fc.record({ title: text, text, year: fc.constantFrom(undefined, '2025') }), { maxLength: 6 })
  .map((all) => all.map((each, at) => ({ ...each, href: `/${at}`, kind: 'page', weight: 1, record: { slug: 'x' } })));

test('the index is what MiniSearch would write, whatever was indexed before', () => {
  const indexOf = createIndexer();
  const extras = { synonyms: [['lead', 'plomb']], ignored: ['how'] };
  const byTerm = ({ index, dirtCount: _, ...rest }) => ({ ...rest, index: new Map(index) });
  const property = fc.property(documents, (all) => {
    const theirs = new MiniSearch(INDEX_OPTIONS);
    theirs.addAll(all);
    const ours = indexOf(all, extras);
    assert.equal(ours, createIndexer()(all, extras));
    const expected = {
      ...JSON.parse(JSON.stringify(theirs)),
      ...extras,
      ...(all.length === 0 && { averageFieldLength: [0, 0] }),
    };
    assert.deepEqual(byTerm(JSON.parse(ours)), byTerm(expected));
  });
  fc.assert(property, { seed: 5, numRuns: 200 });
});
