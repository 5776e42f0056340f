import assert from 'node:assert/strict';
import { test } from 'node:test';
import writeExcelFile from 'write-excel-file/node';
import { readRoster } from '../../generator/roster/rows.ts';
import { readSheet } from '../../generator/roster/sheet.ts';

const HEADINGS = ['category', 'company', 'phone', 'address', 'city', 'province', 'latitude', 'longitude', 'services'];
const ROW = [
  'consultants',
  'L’Étoile & Fils',
  '514-555-0100',
  '1 Main St, Unit #4',
  'Montréal',
  'QC',
  '45.5',
  '-73.57',
  'lead, mould',
];

const csv = (rows, delimiter = ',') =>
  rows.map((cells) => cells.map((cell) => (/[,;\n]/.test(cell) ? `"${cell}"` : cell)).join(delimiter)).join('\r\n');
const PLAIN = csv([HEADINGS, ROW]);
const workbook = (...sheets) => writeExcelFile(sheets.map(([sheet, data]) => ({ sheet, data }))).toBuffer();
const read = async (data, sheet) => readRoster(await readSheet(Buffer.from(data), sheet));
const withCell = (column, value) => csv([HEADINGS, ROW.with(HEADINGS.indexOf(column), value)]);

const SAME_ROSTER = {
  'plain CSV': PLAIN,
  'a byte-order mark': `\ufeff${PLAIN}`,
  'semicolons and decimal commas': csv([HEADINGS, ROW.with(6, '45,5').with(7, '-73,57')], ';'),
  'a sep= line': `sep=;\r\n${csv([HEADINGS, ROW], ';')}`,
  'Unicode text': Buffer.from(`\ufeff${csv([HEADINGS, ROW], '\t')}`, 'utf16le'),
  'Windows-1252': Buffer.from(PLAIN.replace('’', '\x92'), 'latin1'),
  'a title and empty rows': csv([['Members, 2025', '', ''], [], HEADINGS, ['', '', ''], ROW, [], ['', '']]),
  'other headings': csv([
    ['Member Type', 'FIRM NAME', 'Phone #', 'Street Address', 'Town', 'Prov.', 'Lat', 'Long', 'Residential Services'],
    ROW,
  ]),
  'another order': csv([HEADINGS.toReversed(), ROW.toReversed()]),
  'padded cells': csv([HEADINGS, ROW.map((cell) => `\u00a0${cell}  `)]),
  'a line break in the address': withCell('address', '1 Main St\nUnit #4'),
  'the address in two columns': csv([
    [...HEADINGS, 'Address 2'],
    [...ROW.with(3, '1 Main St'), 'Unit #4'],
  ]),
  'the category as the site names it': withCell('category', 'Pre-Qualified Consultant'),
  'N/A for a blank': csv([
    [...HEADINGS, 'fax'],
    [...ROW, 'N/A'],
  ]),
  'repeated headings and a repeated row': csv([HEADINGS, ROW, HEADINGS, ROW]),
  'a workbook with numbers and a cover sheet': await workbook(
    ['Notes', [['Kept by the office']]],
    ['2025', [['Members'], [], HEADINGS, ROW.with(6, 45.5).with(7, -73.57)]],
  ),
};

for (const [form, data] of Object.entries(SAME_ROSTER)) {
  test(`reads ${form}`, async () => {
    const { rows, faults } = await read(data);
    assert.deepEqual(faults, []);
    assert.deepEqual(
      rows.map(({ category, contact, services }) => ({ category, ...contact, services })),
      [
        {
          category: 'consultants',
          company: 'L’Étoile & Fils',
          phone: '514-555-0100',
          address: '1 Main St, Unit #4',
          city: 'Montréal',
          province: 'Quebec',
          latitude: 45.5,
          longitude: -73.57,
          approximate: false,
          services: ['lead', 'mould'],
        },
      ],
    );
  });
}

const BAD_ROWS = [
  [withCell('province', 'Ontaro'), 'F (province)', /Did you mean "Ontario"/],
  [withCell('category', 'Consultnats'), 'A (category)', /Did you mean "Consultants"/],
  [withCell('company', ''), 'B (company)', /blank/],
  [withCell('company', '#REF!'), 'B (company)', /formula/],
  [withCell('phone', '1.51456E+10'), 'C (phone)', /not a whole phone number/],
  [withCell('longitude', '73.57'), 'H (longitude)', /minus sign/],
  [withCell('longitude', ''), 'H (longitude)', /both/],
  [withCell('city', 'MontrÃ©al'), 'E (city)', /garbled/],
  [withCell('city', 'MontrŽal'), 'E (city)', /garbled/],
  [PLAIN.replace('"lead, mould"', 'lead, mould'), 'J', /more cells/],
];

for (const [data, column, wording] of BAD_ROWS) {
  test(`refuses column ${column} with ${wording}`, async () => {
    const { faults } = await read(data);
    assert.deepEqual(
      faults.map((fault) => [fault.row, fault.column]),
      [[2, column]],
    );
    assert.match(`${faults[0].message} ${faults[0].hint}`, wording);
  });
}

test('rows are numbered as the spreadsheet shows them', async () => {
  const rows = [['Members'], [], HEADINGS, ROW.with(3, 'Two\nlines'), [], ROW.with(5, 'Nowhere')];
  for (const data of [csv(rows), await workbook(['Sheet1', rows])]) {
    assert.deepEqual(
      (await read(data)).faults.map(({ row }) => row),
      [6],
    );
  }
});

test('says which columns are missing, doubled or left out', async () => {
  assert.match((await read(csv([HEADINGS.slice(1), ROW.slice(1)]))).faults[0].message, /no "category" column/);
  assert.match((await read(csv([[...HEADINGS, 'Tel'], ROW]))).faults[0].message, /column C \(phone\) would both/);
  assert.match((await read(csv([HEADINGS]))).faults[0].message, /no members/);
  const { notes } = await read(csv([[...HEADINGS, 'Emial'], ROW]));
  assert.deepEqual(notes, ['The column "Emial" was left out. Did you mean "email"?']);
});

test('never guesses between two sheets of members', async () => {
  const data = await workbook(['Current', [HEADINGS, ROW]], ['Former', [HEADINGS, ROW.with(1, 'Gone Ltd.')]]);
  await assert.rejects(read(data), /"Current", "Former".*--sheet/s);
  assert.equal((await read(data, 'former')).rows[0].contact.company, 'Gone Ltd.');
});

test('explains a file that is no roster', async () => {
  await assert.rejects(read(''), /empty/);
  await assert.rejects(read('Dear member,\nThank you.'), /No row of column headings/);
  await assert.rejects(read(Buffer.from('\xd0\xcf\x11\xe0\xa1', 'latin1')), /old \.xls/);
  await assert.rejects(read('PK\x03\x04 and no more'), /not an Excel workbook/);
  await assert.rejects(read(`${PLAIN}\nconsultants,"Open`), /Row 3 has a " that is never closed/);
});
