import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { test } from 'node:test';
import { searchWarnings } from '../../generator/build/pdfs/library.ts';
import { cachedJson, factsEntry, keyOfPdf, readPdfs, textEntry, tidyPages } from '../../generator/build/pdfs/read.ts';
import { makeTextPdf } from '../support/pdf.ts';
import { tempDir, writeFiles } from '../support/temp.ts';
import { PATIENCE_MS } from '../support/until.ts';

const typed = (operators, y = 600) => `BT /F 10 Tf 50 ${y} Td ${operators} ET`;
const line = (operators) => ({ drawing: typed(operators) });
const raised = (text) => `/F 6 Tf 4 Ts (${text}) Tj /F 10 Tf 0 Ts`;
const annotation = (entries) => `<</Type/Annot/DA(/F 10 Tf)/Rect[50 500 250 520]${entries}>>`;
const picture = (width, height) => `q ${width} 0 0 ${height} 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID 80> EI Q`;
const SCAN = { drawing: picture(612, 792) };
const STAMPED = { drawing: `${typed('(Faxed by Example Ltd., page 1) Tj', 775)} ${SCAN.drawing}` };

const TEXTS = {
  'Word’s ligature': ['A quesƟon of noƟce', 'A question of notice'],
  'accents after their letters': [
    line('[(la qualite) 444 (\\264) -111 ( du be) 444 (\\264) -111 (ton)] TJ'),
    'la qualité du béton',
  ],
  'accents before their letters, with gaps for spaces': [
    line('[(Un) -333 (d) -111 (\\264) 444 (echet) -333 (tr) -111 (\\140) 444 (es) -333 (sec)] TJ'),
    'Un déchet très sec',
  ],
  'wide letter spacing': [line('3 Tc (ANNUAL BUDGET) Tj'), 'ANNUAL BUDGET'],
  'slight letter spacing': [line('1.5 Tc (Notice of a vote) Tj'), 'Notice of a vote'],
  'letters that are truly apart': [line('(Types A B C or D) Tj'), 'Types A B C or D'],
  'footnote marks, but not powers': [
    line(`(Silica) Tj ${raised('12')} ( per m) Tj ${raised('3')}`),
    'Silica 12 per m3',
  ],
  'fields and text boxes, but no comment, password or hidden field': [
    {
      ...line('(Firm:) Tj'),
      annotations: [
        '/Subtype/Widget/FT/Tx/T(a)/V(Pergola Ltd.)',
        '/Subtype/FreeText/Contents(Approved)',
        '/Subtype/Text/Contents(Secret)',
        '/Subtype/Widget/FT/Tx/T(b)/F 2/V(Secret)',
        '/Subtype/Widget/FT/Tx/T(c)/Ff 8192/V(Secret)',
      ]
        .map(annotation)
        .join(''),
    },
    'Firm: Approved Pergola Ltd.',
  ],
};

const WARNINGS = {
  'scans with only a stamp': [[STAMPED, STAMPED], /^This PDF has no text.*cannot be searched/],
  'scans among typed pages': [
    ['Cover\n\n\nNote', SCAN, STAMPED, SCAN, line('(End) Tj'), SCAN],
    /^On pages 2 to 4 and 6,/,
  ],
  'a picture as a cover, a blank page, a logo and a slide': [
    [SCAN, '', { drawing: picture(100, 100) }, { drawing: `${SCAN.drawing} ${typed('(Thanks) Tj')}` }],
    /^$/,
  ],
};

const folder = tempDir();
const pdfs = new Map(
  Object.entries({ ...TEXTS, ...WARNINGS }).map(([name, [pages]], index) => {
    writeFiles(folder, { [`${index}.pdf`]: makeTextPdf([pages].flat()) });
    const absolute = path.join(folder, `${index}.pdf`);
    return [name, { absolute, key: keyOfPdf(absolute) }];
  }),
);
await readPdfs(folder, [...pdfs.values()]);

for (const [name, [, wanted]] of Object.entries(TEXTS)) {
  test(`a PDF is read as it looks: ${name}`, () => {
    assert.deepEqual(cachedJson(textEntry(folder, pdfs.get(name).key)), [wanted]);
  });
}

for (const [name, [, wanted]] of Object.entries(WARNINGS)) {
  test(`just the pages that cannot be searched are warned of: ${name}`, () => {
    const warnings = searchWarnings('a.pdf', cachedJson(factsEntry(folder, pdfs.get(name).key)));
    assert.match(warnings.map(({ message }) => message).join(), wanted);
  });
}

test('Word’s other ligatures and typed footnote marks are read, and real letters are left alone', () => {
  assert.deepEqual(tidyPages(['Ɵme CommiƩee seƫng plaƞorm aŌer Ōsaka radon² m³']), [
    'time Committee setting platform after Ōsaka radon 2 m3',
  ]);
});

test('a helper ends even if its build finished before it had loaded', async (t) => {
  for (const script of ['reader-process.js', 'indexer-process.js']) {
    const helper = fork(`generator/build/pdfs/${script}`, { execArgv: [] });
    t.after(() => helper.kill());
    helper.disconnect();
    assert.deepEqual(await once(helper, 'exit', { signal: AbortSignal.timeout(PATIENCE_MS) }), [0, null]);
  }
});
