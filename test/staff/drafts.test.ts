import assert from 'node:assert/strict';
import { test } from 'node:test';
import { makePdf, makePhoto } from '../support/media.ts';
import { buildSite, makeContent } from '../support/site.ts';
import { run, snapshot } from './support.ts';

const markdown = (fields) => `---\ndraft: true\n${fields}\n---\n\nWords.\n`;
const DRAFTS = {
  'galleries/secret-day/gallery.yaml': 'draft: true\ntitle: Secret Day\ndate: 2025\n',
  'galleries/secret-day/secret-photo.jpg': await makePhoto({ colour: '#123456' }),
  'minutes/secret.yaml': 'draft: true\ndate: 2025-01-02\n',
  'minutes/secret.pdf': makePdf(),
  'members/consultants/secret.yaml':
    'draft: true\ncontacts:\n  - { company: Secret Firm, city: Barrie, province: ON }\n',
  'guidelines/secret.md': markdown('title: Secret Guideline\nlabel: Secret'),
  'guidelines/secret.pdf': makePdf(),
  'events/secret.md': markdown('title: Secret Event\ndate: 2027-01-02'),
  'news/secret.md': markdown('title: Secret News\ndate: 2025-01-02\nsummary: Secret.'),
  'pages/secret.md': markdown('title: Secret Page'),
};

test('drafts leave no trace: the site is byte for byte the one without them', async () => {
  const [without, withDrafts] = [await buildSite(), await buildSite({ files: DRAFTS })];
  assert.deepEqual(withDrafts.problems, []);
  assert.deepEqual(snapshot(withDrafts.outDir), snapshot(without.outDir));
});

test('a build with drafts shows them, with their files and a label', async () => {
  const { read } = await buildSite({ files: DRAFTS, drafts: true });
  for (const page of [
    '/photos/secret-day',
    '/board-meeting-minutes',
    '/members/consultants',
    '/guidelines',
    '/news-events',
    '/secret',
  ]) {
    assert.match(read(page), /secret/i, page);
    assert.match(read(page), /class="draft-note/, page);
  }
  assert.match(read('/pdfs/minutes/secret.pdf'), /^%PDF/);
  assert.doesNotMatch(read('/about'), /class="draft-note/);
});

test('a link to a draft is reported as that, where it was typed', async () => {
  const content = makeContent({
    ...DRAFTS,
    'pages/live.md': '---\ntitle: Live\n---\n\nSee [the day](/photos/secret-day).\n',
  });
  const { status, output } = await run(content, 'check');
  assert.equal(status, 1);
  assert.match(output, /pages\/live\.md:5 .*\/photos\/secret-day leads to a draft/);
});
