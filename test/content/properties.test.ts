import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import fc from 'fast-check';
import { downloadOf } from '../../generator/content/documents.ts';
import { splitFrontMatter } from '../../generator/content/front-matter.ts';
import { decodeText } from '../../generator/content/text.ts';
import { parseYaml } from '../../generator/content/yaml.ts';
import { publishedSizes } from '../../generator/images/formats.ts';
import { withBase } from '../../runtime/shared/links/url.ts';
import { formatDate } from '../../runtime/shared/text/dates.ts';
import { compareNatural, slugify } from '../../runtime/shared/text/fold.ts';
import { date } from '../../templates/collections/fields/dates.ts';

fc.configureGlobal({ seed: 2021, numRuns: 400 });
after(() => fc.resetConfigureGlobal());

const holds = (...args) => fc.assert(fc.property(...args));
const pieces = (...choices) => fc.array(fc.constantFrom(...choices), { maxLength: 14 }).map((parts) => parts.join(''));
const anyText = fc.string({ unit: 'grapheme' });

test('the YAML reader never throws, and every fault has a real line and a fix', () => {
  const soup = pieces(
    'a',
    'key',
    ': ',
    ':',
    '- ',
    '-',
    '\n',
    '\n  ',
    '\t',
    '"',
    "'",
    '[',
    ']',
    '{',
    '}',
    ',',
    ' #',
    '&x ',
    '*x',
    '!',
    '|',
    '? ',
    '---',
  );
  fc.assert(
    fc.property(soup, (text) => {
      const { root, faults } = parseYaml(text);
      assert.ok(root || faults.length > 0);
      for (const { line, message, hint } of faults)
        assert.ok(line >= 1 && line <= text.split('\n').length && message && hint);
    }),
    { numRuns: 3000 },
  );
});

test('an unquoted value is either read whole or refused', () => {
  const tail = pieces('word', ' ', '4', ':', ': ', ' #4', '#x', "'", '"', ',', '[', '}', '&', '*', '!', '- ', '%', 'é');
  holds(fc.constantFrom('a', '5.10', '&', '!', '*', '@', '#4', '%', '`', '-'), tail, (first, rest) => {
    const typed = (first + rest).trim();
    fc.pre(!/(^|\s)#(\s|#|$)/.test(typed));
    const { root, faults } = parseYaml(`title: ${typed}\nnext: x\n`);
    if (faults.length === 0) assert.equal(root.entries[0].value.value, typed);
  });
});

test('any text in double quotes is read as typed', () => {
  holds(anyText, (text) => assert.equal(parseYaml(`title: ${JSON.stringify(text)}`).root.entries[0].value.value, text));
});

test('text reads the same in UTF-8 and UTF-16, and no bytes give a replacement character', () => {
  holds(anyText, (text) => {
    fc.pre(!/[\ufffd\ufeff]/.test(text));
    assert.deepEqual(decodeText(Buffer.from(`\ufeffa: ${text}`, 'utf16le')), decodeText(Buffer.from(`a: ${text}`)));
  });
  holds(fc.uint8Array(), (bytes) => assert.ok(!decodeText(bytes).text?.includes('\ufffd')));
});

test('front matter splits without losing or moving the body', () => {
  holds(pieces('\n', ' \n'), pieces('text', '\n', '---', ' '), (blank, body) => {
    const text = `${blank}---\ntitle: A\n---\n${body}`;
    const parts = splitFrontMatter(text);
    assert.equal(parts.body, body);
    assert.equal(
      text
        .split('\n')
        .slice(parts.bodyLine - 1)
        .join('\n'),
      body,
    );
  });
});

test('a date that the site prints reads back as the same day', () => {
  holds(fc.date({ min: new Date('1900-01-01'), max: new Date('2199-12-31'), noInvalidDate: true }), (moment) => {
    const day = moment.toISOString().slice(0, 10);
    assert.equal(date().parse(formatDate(day)), day);
  });
});

test('a slug is plain, stable, and the same for any Unicode form', () => {
  holds(anyText, (text) => {
    const slug = slugify(text);
    assert.match(slug, /^([a-z0-9]+(-[a-z0-9]+)*)?$/);
    assert.equal(slugify(slug), slug);
    assert.equal(slugify(text.normalize('NFD')), slug);
  });
});

test('any file name is published under a plain address inside /pdfs/', () => {
  holds(
    fc.array(fc.oneof(anyText, fc.constantFrom('..', '.', '%2e', ' ')), { maxLength: 3 }),
    anyText,
    (folders, name) => {
      const file = { path: `${[...folders, `a${name.replaceAll('/', '')}`].join('/')}.PDF`, stats: { size: 1 } };
      assert.match(downloadOf(file, []).path, /^\/pdfs(\/[a-z0-9-]+)+\.pdf$/);
    },
  );
});

test('numbered names sort by their number', () => {
  holds(fc.nat(), fc.nat(), (a, b) =>
    assert.equal(Math.sign(compareNatural(`IMG ${a}.jpg`, `IMG ${b}.jpg`)), Math.sign(a - b)),
  );
});

test('the base path goes on site paths and on nothing else', () => {
  holds(fc.webPath(), fc.webUrl(), (sitePath, outside) => {
    fc.pre(/^\/[^/]/.test(sitePath));
    assert.equal(withBase('/eacc/', sitePath), `/eacc${sitePath}`);
    assert.equal(withBase('/eacc/', outside), outside);
  });
});

test('published sizes are never enlarged, and always fit WebP', () => {
  const side = fc.integer({ min: 1, max: 60_000 });
  holds(side, side, (width, height) => {
    for (const size of publishedSizes({ width, height })) {
      assert.ok(size.width >= 1 && size.width <= Math.min(width, 1600));
      assert.ok(size.height >= 1 && size.height <= Math.min(height, 16_383));
    }
  });
});

test('an accent at the end of a long file is read as it was saved', () => {
  const text = `${'a,b\n'.repeat(100_000)}Montréal`;
  for (const encoding of ['utf8', 'latin1']) assert.ok(decodeText(Buffer.from(text, encoding)).text === text, encoding);
});
