import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertOneProblem, readClean, readContent } from '../support/content.ts';
import { makePdf, makePhoto } from '../support/media.ts';

const FIELDS = 'title: Lead\nlabel: Lead\nissued: 2025-01-01\n';
const guideline = (text, more = {}) => ({ 'guidelines/lead.md': text, 'guidelines/lead.pdf': makePdf(), ...more });
/** The body starts on line 6. */
const withBody = (body, more) => guideline(`---\n${FIELDS}---\n${body}`, more);
const bodyOf = async (body, more) => (await readClean(withBody(body, more))).guidelines[0].body;

test('front matter is read after blank lines, and its problems keep their lines', async () => {
  const [{ title, issued, body }] = (await readClean(guideline(`\n \n--- \n${FIELDS}---\nText.`))).guidelines;
  assert.deepEqual([title, issued, body.text], ['Lead', '2025-01-01', 'Text.']);
  assertOneProblem(await readContent(guideline(`\n\n---\n${FIELDS}order: x\n---\n`)), { line: 7, field: 'order' });
});

test('front matter with no opening or closing dashes is refused, each time it is read', async () => {
  for (let run = 0; run < 2; run++) {
    assertOneProblem(await readContent(guideline(`---\n${FIELDS}\nText.`)), { line: 1, message: /no closing ---/ });
  }
  assertOneProblem(await readContent(guideline(`${FIELDS}---\nText.`)), { line: 1, message: /does not start with/ });
});

test('JavaScript front matter is refused and never run', async () => {
  for (const opening of ['---js', '--- javascript', '---json']) {
    const result = await readContent(guideline(`${opening}\n{ title: (globalThis.ran = "yes") }\n---\n`));
    assertOneProblem(result, { line: 1, message: /not allowed/ });
  }
  assert.equal(globalThis.ran, undefined);
});

test('a draft line below the front matter is refused, not published', async () => {
  assertOneProblem(await readContent(withBody('Draft: true\nText.')), { line: 6, hint: /between the two --- lines/ });
});

test('HTML stays text', async () => {
  const text = '<script>alert("x")</script> $& $1,235.00';
  const { content } = await readContent(withBody(text));
  assert.deepEqual(content.guidelines[0].body.nodes, [{ kind: 'element', tag: 'p', children: [text] }]);
});

for (const [link, expected] of [
  ['[x](javascript:alert(1))', { message: /not allowed as a link/ }],
  ['[x](JaVaScRiPt&#58;alert(1))', { message: /not allowed as a link/ }],
  ['[x](data:text/html,hi)', { message: /not allowed as a link/ }],
  ['[x](www.example.com)', { hint: /https:\/\// }],
  ['[x](//example.com/a)', { message: /not a whole address/ }],
  ['[x](missing.pdf)', { message: /no file "missing.pdf"/ }],
  ['[x](my form.pdf)', { message: /has a space/, hint: /\(<my form.pdf>\)/ }],
  ['![x](data:image/png;base64,AAAA)', { message: /embedded/ }],
  ['![x](https://example.com/a.jpg)', { hint: /beside this file/ }],
]) {
  test(`${link} is refused on its line`, async () => {
    assertOneProblem(await readContent(withBody(`One.\n\nTwo,\nthen ${link}`)), { line: 9, ...expected });
  });
}

test('a link to a photo is refused, since it would publish the original', async () => {
  const result = await readContent(withBody('[x](a.jpg)', { 'guidelines/a.jpg': await makePhoto() }));
  assertOneProblem(result, { file: 'guidelines/a.jpg', message: /cannot be offered/ });
});

test('a link to a file beside the record becomes a download', async () => {
  const pdf = makePdf('form');
  const { nodes } = await bodyOf('[A](<My Form.PDF>) [B](my%20form.pdf)', { 'guidelines/My Form.pdf': pdf });
  const file = {
    source: 'guidelines/My Form.pdf',
    path: '/pdfs/guideline/my-form.pdf',
    type: 'PDF',
    bytes: pdf.length,
  };
  assert.deepEqual(nodes[0].children, [
    { kind: 'download', file, children: ['A'] },
    ' ',
    { kind: 'download', file, children: ['B'] },
  ]);
});

test('headings get ids of their own and never outrank the page title', async () => {
  const { nodes, text } = await bodyOf('# Café **rules**\n\n## Café rules\n\n- a\n- b');
  assert.deepEqual(
    nodes.slice(0, 2).map(({ tag, id }) => `${tag}#${id}`),
    ['h2#cafe-rules', 'h2#cafe-rules-2'],
  );
  assert.equal(text, 'Café rules Café rules a b');
});
