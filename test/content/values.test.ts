import assert from 'node:assert/strict';
import { test } from 'node:test';
import { time } from '../../templates/collections/fields/dates.ts';
import { assertOneProblem, MEMBER_FILE, member, readClean, readContent } from '../support/content.ts';
import { makePdf } from '../support/media.ts';

const minutesOn = (date) => ({ 'minutes/board.yaml': `date: ${date}\n`, 'minutes/board.pdf': makePdf() });
const contactOf = async (lines) => (await readClean(member(lines))).members[0].contacts[0];

for (const typed of [
  '2025-02-20',
  'Feb 20, 2025',
  '20 February 2025',
  '2025/02/20',
  'Thursday, February 20th, 2025',
  '20-Feb-2025',
  '2025-2-20',
]) {
  test(`the date "${typed}" is February 20, 2025`, async () => {
    assert.equal((await readClean(minutesOn(typed))).minutes[0].date, '2025-02-20');
  });
}

for (const [typed, message, hint] of [
  ['03/04/2025', /ambiguous/, /2025-03-04 for March 4, 2025, or 2025-04-03 for April 3, 2025/],
  ['2025-02-30', /no such day/, /year-month-day/],
  ['2025-13-01', /no such day/, /year-month-day/],
  ['Spring 2025', /"Spring" is not a month/, /year-month-day/],
  ['2025', /needs a month and a day/, /2025-02-20/],
  ['0225-02-20', /year 0225/, /four digits/],
  ['next week', /not a date/, /2025-02-20/],
]) {
  test(`the date "${typed}" is refused`, async () => {
    assertOneProblem(await readContent(minutesOn(typed)), {
      file: 'minutes/board.yaml',
      line: 1,
      field: 'date',
      message,
      hint,
    });
  });
}

test('numbers, codes and times are kept as typed', async () => {
  const [read] = (await readClean(member('postal: 02134\nphone: +14165550100\nname: 9:30', 'id: 5.10'))).members;
  const { postal, phone, name } = read.contacts[0];
  assert.deepEqual([read.id, postal, phone, name], ['5.10', '02134', '+14165550100', '9:30']);
});

test('times are read on the 24-hour clock, and a bare evening hour is not guessed', () => {
  const read = ['9:30', '9:30 am', '5 pm', '5:00 P.M.', '12:00 am', '12 pm', '17:00'].map((typed) =>
    time().parse(typed),
  );
  assert.deepEqual(read, ['09:30', '09:30', '17:00', '17:00', '00:00', '12:00', '17:00']);
  assert.match(time().safeParse('5:00').error.message, /morning or evening/);
  for (const typed of ['25:00', '13 pm', '9:75', '9']) assert.equal(time().safeParse(typed).success, false, typed);
});

test('loose spellings read the same as the clean form', async () => {
  const file = (lines) => ({ [MEMBER_FILE]: lines.join('\n') });
  const clean = await readClean(
    member('postal: M5H 2N2\nwebsite: https://www.example.com\nsecondaryName: Al', 'services: [asbestos, mould]'),
  );
  for (const province of ['ON', 'ontario', 'Ont.']) {
    const loose = [
      'Contacts:',
      '- COMPANY: Northline  ',
      '  City: Toronto',
      `  Province: ${province}`,
      '  postal: m5h2n2',
    ];
    loose.push('  website: https://WWW.example.com/', '  Secondary Name: Al', '  fax:', 'services: asbestos, mould,');
    assert.deepEqual((await readClean(file(loose))).members, clean.members);
  }
});

test('http:// is added to a website only when no scheme was typed', async () => {
  assert.equal((await contactOf('website: www.example.com/About')).website, 'http://www.example.com/About');
  assert.equal((await contactOf('website: https://example.com/a?b=1')).website, 'https://example.com/a?b=1');
  assertOneProblem(await readContent(member('website: javascript:alert(1)')), { line: 5, field: 'website' });
});

test('a misspelt province gets the nearest one', async () => {
  const files = { [MEMBER_FILE]: member()[MEMBER_FILE].replace('Ontario', 'Ontaro') };
  const expected = {
    line: 4,
    field: 'province',
    message: '"Ontaro" is not a province or state.',
    hint: 'Did you mean "Ontario"?',
  };
  assertOneProblem(await readContent(files), expected);
});

test('a blank position is no pin, never 0, 0', async () => {
  const { latitude, longitude } = await contactOf('latitude:\nlongitude: ""');
  assert.deepEqual([latitude, longitude], [undefined, undefined]);
});

test('a decimal comma is a decimal point', async () => {
  const { latitude, longitude } = await contactOf('latitude: 43,65\nlongitude: -79,38');
  assert.deepEqual([latitude, longitude], [43.65, -79.38]);
});

for (const [position, message, hint] of [
  ['latitude: -79.38\nlongitude: 43.65', /swapped/, /latitude: 43.65 and longitude: -79.38/],
  ['latitude: 43.65\nlongitude: 79.38', /minus sign/, /longitude: -79.38/],
  ['latitude: 43.65, -79.38\nlongitude: -79.38', /both coordinates/, /latitude: 43.65 and longitude: -79.38/],
  ['latitude: 0\nlongitude: 0', /outside Canada/, /blank for no pin/],
]) {
  test(`a position that is ${message.source} is refused`, async () => {
    assertOneProblem(await readContent(member(position)), { message, hint });
  });
}

test('a phone number that a spreadsheet rounded is refused', async () => {
  assertOneProblem(await readContent(member('phone: 1.41655501E+10')), { field: 'phone', hint: /area code/ });
});

test('one run reports every problem in a file, in a syntax slip’s wake too', async () => {
  const contact = 'name: Sales: East\nemail: dana\npostal: M5H\nlatitude: -79.38\nlongitude: 43.65';
  const { problems } = await readContent(member(contact, 'logo: missing.png\nproflie: x\ndraft: maybe'));
  const found = problems.map(({ line, field }) => `${line} ${field}`).sort();
  assert.deepEqual(found, ['10 logo', '11 proflie', '12 draft', '5 name', '6 email', '7 postal', '8 latitude']);
});

test('French and everyday spellings are read', async () => {
  assert.deepEqual(
    ['noon', '12 noon', 'midi', '18 h 30', '18h30', '9 h'].map((typed) => time().parse(typed)),
    ['12:00', '12:00', '12:00', '18:30', '18:30', '09:00'],
  );
  for (const [typed, day] of [
    ['21 janvier 2027', '2027-01-21'],
    ['jeudi 1er juillet 2027', '2027-07-01'],
    ['3 août 2027', '2027-08-03'],
    ['5 févr. 2027', '2027-02-05'],
  ]) {
    assert.equal((await readClean(minutesOn(typed))).minutes[0].date, day);
  }
  for (const [typed, province] of [
    ['Nouveau-Brunswick', 'New Brunswick'],
    ['Colombie-Britannique', 'British Columbia'],
    ['Île-du-Prince-Édouard', 'Prince Edward Island'],
  ]) {
    const { content } = await readContent({ [MEMBER_FILE]: member()[MEMBER_FILE].replace('Ontario', typed) });
    assert.equal(content.members[0].contacts[0].province, province);
  }
});

test('a weekday that disagrees with its date draws a warning, and the date is kept', async () => {
  for (const typed of ['Monday, January 21, 2027', 'lundi 21 janvier 2027']) {
    const read = await readContent(minutesOn(typed));
    assertOneProblem(read, { severity: 'warning', line: 1, message: /Thursday/ });
    assert.equal(read.content.minutes[0].date, '2027-01-21');
  }
});

test('8:00 with no am or pm is still morning, with a warning', async () => {
  const read = await readContent({ 'events/a.md': '---\ntitle: A\ndate: 2027-01-21\nstart: 8:00\nend: 11:00\n---' });
  assertOneProblem(read, { severity: 'warning', line: 4, hint: 'Type 8:00 am or 8:00 pm.' });
  assert.equal(read.content.events[0].start, '08:00');
});

test('an invisible character in an e-mail address, a phone number or a link is removed', async () => {
  const lines = (sign) =>
    `email: ${sign}da${sign}na@example.com${sign}\nphone: ${sign}416-555${sign}-0100\nwebsite: https://exa${sign}mple.com/a${sign}`;
  const event = (sign) => ({
    'events/a.md': `---\ntitle: A\ndate: 2027-01-21\nlink: ${sign}/jo${sign}in\n---\n[a](https://example.org/a${sign})`,
  });
  for (const sign of ['\u200b', '\u200e', '\u202a', '\u2060', '\u00ad', '\ufeff']) {
    assert.deepEqual(await contactOf(lines(sign)), await contactOf(lines('')));
    assert.deepEqual((await readClean(event(sign))).events, (await readClean(event(''))).events);
  }
});
