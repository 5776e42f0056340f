import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { makePdf } from '../support/media.ts';
import { buildSite, makeContent, writeFiles } from '../support/site.ts';

const NAME = 'Council </script><script>alert(1)</script> & Co';

const contentDir = makeContent({
  'pages/real.md': '---\ntitle: Real\n---\n[Big](big.pdf)\n\n| Left | Right |\n|-|-:|\n| a | 1 |',
  'pages/big.pdf': makePdf('x'.repeat(999_500)),
  'pages/stand-in.md': '---\ntitle: Stand-in\nsample: true\n---\nWords.',
  'minutes/2025-03-20.yaml': 'date: 2025-03-20\ndraft: true',
  'minutes/2025-03-20.pdf': makePdf(),
  'galleries/soon/gallery.yaml': 'title: Soon\ndate: 2026\ndraft: true',
});
const settings = readFileSync(path.join(contentDir, 'site.yaml'), 'utf8');
const preview = await buildSite({ contentDir, drafts: true, outDir: path.join(contentDir, '../preview') });
writeFiles(contentDir, { 'site.yaml': settings.replace('sample: true', '').replace(/^name: .*/m, `name: ${NAME}`) });
const live = await buildSite({ contentDir, today: '2031-06-01' });

const words = (html) => html.replace(/<[^>]*>/g, '');
const sampleLine = (html) => words(/<p class="sample-note.*?<\/p>/.exec(html)?.[0] ?? '').trim();

test('one line says when a page, or the footer’s contact block, is a sample', () => {
  assert.equal(sampleLine(live.read('/real')), '');
  assert.equal(sampleLine(live.read('/stand-in')), 'This page shows sample content.');
  assert.equal(sampleLine(preview.read('/real')), 'The contact details below are samples.');
});

test('a preview names the drafts on each page, and keeps search engines out', () => {
  assert.match(words(preview.read('/board-meeting-minutes')), /Draft, not on the live site: minutes\/2025-03-20\.yaml/);
  assert.doesNotMatch(preview.read('/real'), /Draft/);
  assert.match(preview.read('/real'), /<meta name="robots" content="noindex"/);
  assert.doesNotMatch(live.read('/real'), /noindex/);
  assert.doesNotMatch(preview.read('/robots.txt'), /Sitemap/);
});

test('the footer’s year is the build’s', () => {
  assert.match(live.read('/real'), /© 2031 Council/);
});

test('staff’s text cannot break out of the structured data', () => {
  const html = live.read('/');
  assert.equal(JSON.parse(/<script type="application\/ld\+json">(.*?)<\/script>/.exec(html)[1]).name, NAME);
  assert.doesNotMatch(html, /<script>/);
});

test('a file’s size is rounded into the right unit, and a table needs no inline style', () => {
  const html = live.read('/real');
  assert.match(words(html), /Big \(PDF, 1\.0 MB, 1 page\)/);
  assert.match(html, /role="group" aria-label="Table: Left, Right" tabindex="0"/);
  assert.match(html, /<td class="align-right">1</);
});

test('a list with nothing in it says so', () => {
  for (const address of ['/', '/photos', '/guidelines', '/board-meeting-minutes']) {
    assert.match(live.read(address), /class="empty-state"/, address);
  }
  assert.match(preview.read('/photos/soon'), /This gallery has no photos yet/);
  assert.doesNotMatch(live.read('/'), /data-island="slider"/);
});
