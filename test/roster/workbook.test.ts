import assert from 'node:assert/strict';
import { test } from 'node:test';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { read, workbook } from './support.ts';

const HEADINGS = ['Category', 'Company', 'City', 'Province'];
const BARRIE = ['Consultants', 'Quillfen Labs', 'Barrie', 'ON'];
const GUELPH = ['Consultants', 'Moth Ltd.', 'Guelph', 'ON'];
const SHEET = 'xl/worksheets/sheet1.xml';

const twoFirms = (alter) => workbook(['Members', [HEADINGS, BARRIE, GUELPH], alter]);
const companies = ({ rows, faults }) => [...rows.map(({ contact }) => contact.company), ...faults];

/** A workbook as another program would have written it. Each function takes a part's XML and gives the new one. */
async function rewritten(changes) {
  const parts = unzipSync(await twoFirms());
  for (const [name, change] of Object.entries(changes))
    parts[name] = strToU8(change(strFromU8(parts[name] ?? new Uint8Array())));
  return zipSync(parts, { level: 1 });
}

async function cellRead(heading, value, numFmt) {
  const rows = [
    [...HEADINGS, heading],
    [...BARRIE, value],
  ];
  const {
    rows: [row],
    faults,
  } = await read(await workbook(['S', rows, (sheet) => (sheet.getCell('E2').numFmt = numFmt)]));
  return row ? { ...row.contact, paidUntil: row.paidUntil }[heading] : faults[0].message;
}

for (const [what, heading, value, format, expected] of [
  ['a ZIP code kept as a number', 'postal', 2134, '00000', '02134'],
  ['a long ZIP code kept as a number', 'postal', 21340001, '00000\\-0000', '02134-0001'],
  [
    'a phone number kept as a number',
    'phone',
    7055550100,
    '[<=9999999]###\\-####;\\(###\\)\\ ###\\-####',
    '(705) 555-0100',
  ],
  ['a number with no format', 'phone', 7055550100, 'General', '7055550100'],
  ['a lookup of an empty cell', 'name', { formula: 'Z1', result: 0 }, undefined, undefined],
  ['a formula', 'name', { formula: 'Z1', result: 'Dana Example' }, undefined, 'Dana Example'],
  [
    'a formula that failed',
    'name',
    { formula: 'Z1', result: { error: '#REF!' } },
    undefined,
    'This cell shows #REF! in place of a value.',
  ],
  [
    'words in two styles',
    'name',
    { richText: [{ text: 'Dana ' }, { text: 'Example', font: { bold: true } }] },
    undefined,
    'Dana Example',
  ],
  [
    'words corrected by striking them through',
    'name',
    { richText: [{ text: 'Pat ', font: { strike: true } }, { text: 'Dana' }] },
    undefined,
    'Dana',
  ],
  [
    'the address behind "Visit site"',
    'website',
    { text: 'Visit site', hyperlink: 'https://a.example.com' },
    undefined,
    'https://a.example.com',
  ],
  [
    'an address typed over an old link',
    'website',
    { text: 'b.example.com', hyperlink: 'https://a.example.com' },
    undefined,
    'http://b.example.com',
  ],
  [
    'a link made by a formula',
    'website',
    { formula: 'HYPERLINK("https://a.example.com","Site")', result: 'Site' },
    undefined,
    'https://a.example.com',
  ],
  [
    'the address behind "Write"',
    'email',
    { text: 'Write', hyperlink: 'mailto:a@example.com?subject=Hi' },
    undefined,
    'a@example.com',
  ],
  ['a name that is also a link', 'name', { text: 'Dana', hyperlink: 'mailto:a@example.com' }, undefined, 'Dana'],
  ['a date', 'paidUntil', new Date('2027-12-31'), 'd/m/yy', '2027-12-31'],
  ['a looked-up date that is empty', 'paidUntil', { formula: 'Z1', result: 0 }, 'd/m/yy', undefined],
  ['a unit taken for a date', 'address', new Date('2027-04-12'), 'd-mmm', 'The spreadsheet took this cell for a date.'],
]) {
  test(`reads ${what}`, async () => assert.equal(await cellRead(heading, value, format), expected));
}

test('merged cells hold their value in every row', async () => {
  const rows = [
    [...HEADINGS, 'Phone'],
    [...BARRIE, '705-555-0100'],
    ['', '', 'Guelph', 'ON'],
  ];
  const merge = (sheet) => ['A2:A3', 'B2:B3', 'E2:E3'].map((range) => sheet.mergeCells(range));
  assert.deepEqual(
    (await read(await workbook(['S', rows, merge]))).rows.map(({ contact: { company, city, phone } }) => [
      company,
      city,
      phone,
    ]),
    ['Barrie', 'Guelph'].map((city) => ['Quillfen Labs', city, '705-555-0100']),
  );
});

test('a hidden row, or one that is struck through, is left out and named', async () => {
  for (const [why, style] of Object.entries({
    hidden: { hidden: true },
    'struck through': { font: { strike: true } },
  })) {
    const sheet = await read(await twoFirms((each) => Object.assign(each.getRow(3), style)));
    assert.deepEqual(companies(sheet), ['Quillfen Labs']);
    assert.deepEqual(sheet.notes, [`Row 3 (Moth Ltd.) is ${why}, and was left out.`]);
  }
});

test('a hidden column is left out and named, and one that is needed is refused', async () => {
  const hiding = async (column) => {
    const rows = [
      [...HEADINGS, 'Phone'],
      [...BARRIE, '705-555-0100'],
    ];
    return read(await workbook(['S', rows, (sheet) => (sheet.getColumn(column).hidden = true)]));
  };
  const { rows, notes } = await hiding('E');
  assert.deepEqual([rows[0].cells.phone, notes], [undefined, ['Column E (Phone) is hidden, and was left out.']]);
  assert.match(JSON.stringify((await hiding('C')).faults), /C \(City\).*hidden/);
});

test('a hidden sheet is read only when it is named', async () => {
  const former = ['2019', [HEADINGS, GUELPH], (sheet) => (sheet.state = 'hidden')];
  assert.deepEqual(companies(await read(await workbook(former, ['Now', [HEADINGS, BARRIE]]))), ['Quillfen Labs']);
  const data = await workbook(['Membres', [['Classe', 'Raison sociale', 'Localité', 'Province'], BARRIE]], former);
  await assert.rejects(read(data), /No row of column headings was found on a visible sheet/);
  assert.deepEqual(companies(await read(data, '2019')), ['Moth Ltd.']);
});

test('a stray value in the very last cell is named, and stops nothing', async () => {
  const far = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>';
  const sheet = await read(await rewritten({ [SHEET]: (xml) => xml.replace('</sheetData>', far) }));
  assert.deepEqual(companies(sheet), ['Quillfen Labs', 'Moth Ltd.']);
  assert.match(sheet.notes.join(), /XFD1048576/);
});

const emptyRows = (count, cells = '') =>
  `${Array.from({ length: count }, (_, at) => `<row r="${at + 9}" s="1" customFormat="1">${cells}</row>`).join('')}</sheetData>`;
const RELATION = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

for (const [what, changes] of Object.entries({
  'a chart on a tab of its own': {
    'xl/workbook.xml': (xml) => xml.replace('<sheets>', '<sheets><sheet name="Chart" sheetId="9" r:id="rId99"/>'),
    'xl/_rels/workbook.xml.rels': (xml) =>
      xml.replace(
        '</Rel',
        `<Relationship Id="rId99" Type="${RELATION}/chartsheet" Target="chartsheets/sheet1.xml"/></Rel`,
      ),
    'xl/chartsheets/sheet1.xml': () => '<chartsheet/>',
  },
  'comments kept in an unusual place': {
    'xl/worksheets/_rels/sheet1.xml.rels': () =>
      `<Relationships><Relationship Id="c" Type="${RELATION}/comments" Target="/xl/comments/comment1.xml"/></Relationships>`,
  },
  'a prefix on every tag': { [SHEET]: (xml) => xml.replace(/<(\/?)(?=[a-z])/g, '<$1x:') },
  'a name and a drop-down list that cover the whole sheet': {
    'xl/workbook.xml': (xml) =>
      xml.replace(
        '</sheets>',
        '</sheets><definedNames><definedName name="All">Members!$A$1:$Z$1048576</definedName></definedNames>',
      ),
    [SHEET]: (xml) =>
      xml.replace(
        '</sheetData>',
        '</sheetData><dataValidations><dataValidation type="list" sqref="A1:Z1048576"/></dataValidations>',
      ),
  },
  'many formatted empty rows': {
    [SHEET]: (xml) => xml.replace('</sheetData>', emptyRows(50_000, '<c r="A9" s="1"/>')),
  },
})) {
  test(`reads a workbook with ${what}`, async () => {
    assert.deepEqual(companies(await read(await rewritten(changes))), ['Quillfen Labs', 'Moth Ltd.']);
  });
}

test('a workbook past a limit is refused', async () => {
  const ending = (text) => rewritten({ [SHEET]: (xml) => xml.replace('</sheetData>', text) }).then(read);
  const merged = (ranges) => `</sheetData><mergeCells>${ranges}</mergeCells>`;
  const emptyRow = '<row r="9" s="1" customFormat="1"><c r="A9" s="1"/><c r="B9" s="1"/></row>';
  await assert.rejects(ending(`${emptyRow.repeat(1_000_000)}</sheetData>`), /unpacks to over 60 MB, the limit/);
  await assert.rejects(ending(merged('<mergeCell ref="F1:Z1048576"/>')), /300,000 filled or merged cells, the limit/);
  await assert.rejects(ending(merged('<mergeCell ref="F1:F2"/>'.repeat(5001))), /5,000 groups of merged cells/);
});
