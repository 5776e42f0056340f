import assert from 'node:assert/strict';
import { test } from 'node:test';
import { csv, read, workbook } from './support.ts';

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

const PLAIN = csv([HEADINGS, ROW]);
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
  'headings in a second language under the first': csv([
    HEADINGS,
    ['Catégorie', 'Entreprise', '', '', 'Ville', 'Province'],
    ROW,
  ]),
  'wider headings above the real ones': csv([['Member', '', 'Contact', 'Address'], HEADINGS, ROW]),
  'zeros from looking up empty cells': csv([
    [...HEADINGS, 'Contact', 'Address 2', 'Paid Until'],
    [...ROW, '0', '0', '1/0/1900'],
  ]),
  'a million empty rows at the end': PLAIN + '\r\n,,,'.repeat(1_000_000),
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
  [withCell('address', '2027-01-12'), 'D (address)', /for a date/],
  [withCell('address', 'x'.repeat(1001)), 'D (address)', /1,000 characters, the limit/],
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
  await assert.rejects(read(data), { sheets: ['Current', 'Former'] });
  assert.equal((await read(data, 'former')).rows[0].contact.company, 'Gone Ltd.');
});

test('explains a file that is no roster', async () => {
  await assert.rejects(read(''), /empty/);
  await assert.rejects(read('Dear member,\nThank you.'), /No row of column headings/);
  await assert.rejects(read(Buffer.from('\xd0\xcf\x11\xe0\xa1', 'latin1')), /old \.xls/);
  await assert.rejects(read('PK\x03\x04 and no more'), /not an Excel workbook/);
  await assert.rejects(read(`${PLAIN}\nconsultants,"Open`), /Row 3 has a " that is never closed/);
});

test('a row of totals is left out and named, and a firm called Total is not', async () => {
  for (const total of [
    ['Total', '1'],
    ['', 'TOTAL: 1'],
    ['Consultants Count', '', '1'],
    ['Grand Total', '', '$1,235.00', '-224.37'],
  ]) {
    const { rows, faults, notes } = await read(csv([HEADINGS, ROW, total]));
    assert.deepEqual([rows.length, faults, notes], [1, [], ['Row 3 is a total, and was left out.']]);
  }
  assert.equal((await read(withCell('company', 'Total'))).rows[0].contact.company, 'Total');
  assert.equal((await read(csv([HEADINGS, ROW, ['consultants', 'Total']]))).faults[0].row, 3);
});

test('Prénom is joined to Nom, in either order, and Nom alone is the whole name', async () => {
  const nameIn = async (headings, cells) => {
    const text = `Catégorie;Entreprise;Ville;Province;${headings}\nConsultants;Béton Fable;Laval;Québec;${cells}`;
    return (await read(Buffer.from(text, 'latin1'))).rows[0].contact.name;
  };
  assert.equal(await nameIn('Prénom;Nom', 'Élise;Exemple'), 'Élise Exemple');
  assert.equal(await nameIn('NOM;PRENOM', 'Exemple;Élise'), 'Élise Exemple');
  assert.equal(await nameIn('Nom', 'Élise Exemple'), 'Élise Exemple');
});

test('dates with the year last are read only when their column shows which part is the day', async () => {
  const datesIn = async (...dates) => {
    const listed = dates.map((date, index) => [...ROW.with(1, `Firm ${index}`), date]);
    const { rows, faults } = await read(csv([[...HEADINGS, 'Paid Until'], ...listed]));
    return [...rows.map(({ paidUntil }) => paidUntil), ...faults.map(({ message }) => /ambiguous/.exec(message)?.[0])];
  };
  assert.deepEqual(await datesIn('12/31/2027', '3/4/2027 0:00'), ['2027-12-31', '2027-03-04']);
  assert.deepEqual(await datesIn('31/12/27', '03.04.2027'), ['2027-12-31', '2027-04-03']);
  assert.deepEqual(await datesIn('31-Dec-27', 'March 4, 2027'), ['2027-12-31', '2027-03-04']);
  assert.deepEqual(await datesIn('46752'), ['2027-12-31']);
  assert.deepEqual(await datesIn('3/4/2027'), ['ambiguous']);
  assert.deepEqual(await datesIn('12/31/2027', '31/12/2027'), ['ambiguous', 'ambiguous']);
});

test('a text file past a limit is refused', async () => {
  await assert.rejects(read(Buffer.alloc(10_000_001, 'a')), /larger than 10 MB, the limit/);
  await assert.rejects(read(PLAIN + '\na'.repeat(10_000)), /more than 10,000 filled rows, the limit/);
  await assert.rejects(read(PLAIN + ',a'.repeat(300_000)), /more than 300,000 filled cells, the limit/);
});
