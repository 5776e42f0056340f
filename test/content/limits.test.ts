import assert from 'node:assert/strict';
import { appendFileSync, truncateSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { LIMITS, MEGABYTE } from '../../generator/content/limits.ts';
import { assertOneProblem, member, readClean, readContent } from '../support/content.ts';
import { makePdf, makePhoto } from '../support/media.ts';
import { buildSite, tempDir, writeFiles } from '../support/site.ts';

const PAGE = 'guidelines/lead.md';
const page = (body, fields = '') => ({
  [PAGE]: `---\ntitle: Lead\nlabel: Lead\n${fields}---\n${body}`,
  'guidelines/lead.pdf': makePdf(),
});
const GALLERY = { 'galleries/day/gallery.yaml': 'title: Day\ndate: 2025\n' };
const MINUTES = { 'minutes/2025-01-02.yaml': 'date: 2025-01-02\n', 'minutes/2025-01-02.pdf': makePdf() };
const paragraph = 'word '.repeat(900);

for (const [what, files, message] of [
  [
    '19,000 aliases of a long paragraph',
    member('', `profile: [&a ${paragraph}.${`${', *a'.repeat(1000)}\n `.repeat(19)}]`),
    /1,000,000 characters/,
  ],
  [
    '19,000 aliases, each on a line',
    member('', `profile:\n  - &a ${paragraph}\n${'  - *a\n'.repeat(19_000)}`),
    /10,000 lines/,
  ],
  ['100,000 one-word lines', page('word\n'.repeat(100_000)), /10,000 lines/],
  ['20,000 * on each side of a word', page(`${'*'.repeat(20_000)}word${'*'.repeat(20_000)}`), /20,000 characters/],
  ['9,000 * on each side of a word', page(`${'*'.repeat(9000)}word${'*'.repeat(9000)}`), /50 levels deep/],
  ['9,000 quotations inside each other', page(`${'> '.repeat(9000)}word`), /50 levels deep/],
  ['16,000 equal headings', page('## A\n'.repeat(16_000)), /10,000 lines/],
  ['9,000 equal headings', page('## A\n'.repeat(9000)), /1,000 headings/],
  [
    'a table of 100,000 cells',
    page(`${'|a'.repeat(100)}\n${'|-'.repeat(100)}\n${`${'|b'.repeat(100)}\n`.repeat(1000)}`),
    /50,000 pieces/,
  ],
  ['a value with 200,000 spaces', member(`name: a${' '.repeat(200_000)}b`), /500 spaces in a row/],
  ['a value that runs on for 9,000 lines', member('', `id: |\n${'  words\n'.repeat(9000)}`), /20,000 characters/],
  ['1,000 brackets', member('', `services: ${'['.repeat(1000)}`), /20 levels deep/],
  ['a record of over 1 MB', page('x'.repeat(MEGABYTE)), /1 MB/],
]) {
  test(`${what}: refused by name, with the limit`, async () => {
    const read = await readContent(files);
    assertOneProblem(read, { file: Object.keys(files)[0], message });
    assert.match(read.problems[0].message, /the limit\.$/);
  });
}

test('a long handbook is well inside every limit', async () => {
  const section = (n) =>
    `## Part ${n}\n\n${'Some **bold** words and [a link](https://example.org). '.repeat(20)}\n\n- one\n- two\n\n`;
  const { guidelines } = await readClean(page(Array.from({ length: 200 }, (_, n) => section(n)).join('')));
  assert.equal(guidelines[0].body.nodes.length, 600);
});

for (const [file, files] of [
  ['galleries/day/1.jpg', GALLERY],
  ['minutes/2025-01-02.pdf', MINUTES],
]) {
  test(`3 GB named ${path.extname(file)} is refused unread`, async () => {
    const contentDir = tempDir();
    writeFiles(contentDir, { [file]: '', ...files });
    // Sparse, so it takes no room on the disk.
    truncateSync(path.join(contentDir, file), 3000 * MEGABYTE);
    assertOneProblem(await readContent({}, contentDir), { file, message: /larger than 200 MB, the limit/ });
  });
}

test('a name or a folder past its limit is refused, and the longest name builds', async () => {
  const long = 'a'.repeat(LIMITS.nameCharacters - 5);
  assertOneProblem(await readContent({ [`minutes/${long}aa.pdf`]: 'x' }), { message: /longer than 200 characters/ });
  assertOneProblem(await readContent({ [`${'a/'.repeat(11)}b.txt`]: 'x' }), { message: /more than 10 folders deep/ });
  const files = {
    [`events/${long}aa.md`]: '---\ntitle: A\ndate: 2027-01-21\n---\n',
    [`minutes/${long}.yaml`]: 'date: 2025-01-02',
    [`minutes/${long}.pdf`]: makePdf(),
  };
  assert.match((await buildSite({ files })).read(`/pdfs/minutes/${long}.pdf`), /^%PDF/);
});

test('a name from an old zip file, in no known encoding, is refused', {
  skip: process.platform !== 'linux',
}, async () => {
  const contentDir = tempDir();
  writeFileSync(Buffer.concat([Buffer.from(`${contentDir}/`), Buffer.from('résumé.pdf', 'latin1')]), 'x');
  assertOneProblem(await readContent({}, contentDir), { message: /character that cannot be read/ });
});

test('a file with thousands of faults reports a hundred, and its warnings hide no error', async () => {
  const { problems } = await readContent(page(`${'<b>x</b>\n\n'.repeat(2000)}${'[a](ftp://b)\n\n'.repeat(2000)}`));
  for (const severity of ['warning', 'error']) {
    const found = problems.filter((problem) => problem.severity === severity);
    assert.equal(found.length, LIMITS.problemsInARecord + 1);
    assert.match(found.at(-1).message, /no more than 100 faults/);
  }
});

test('a PDF padded with zeros is accepted, unless it was also cut short', async () => {
  for (const zeros of [1, 2047, 2048, 100_000]) {
    const contentDir = tempDir();
    writeFiles(contentDir, MINUTES);
    appendFileSync(path.join(contentDir, 'minutes/2025-01-02.pdf'), Buffer.alloc(zeros));
    assert.deepEqual((await readContent({}, contentDir)).problems, []);
  }
  const cutShort = Buffer.concat([makePdf().subarray(0, 100), Buffer.alloc(100_000)]);
  assertOneProblem(await readContent({ ...MINUTES, 'minutes/2025-01-02.pdf': cutShort }), { message: /cut short/ });
});

test('a picture of over 250 megapixels is refused by its header', async () => {
  const jpeg = await makePhoto();
  const frame = jpeg.indexOf(Buffer.of(0xff, 0xc0));
  for (const at of [5, 7]) jpeg.writeUInt16BE(16_000, frame + at);
  assertOneProblem(await readContent({ ...GALLERY, 'galleries/day/1.jpg': jpeg }), {
    message: /limit of 250 megapixels/,
  });
});
