import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { formatHours, torontoTime, weekdayOf } from '../../templates/pages/calendar/times.ts';
import { buildSite, makeContent } from '../support/site.ts';

const meeting = (date, start, end) => `title: Meeting\ndate: ${date}\nstart: ${start}\nend: ${end}`;

const contentDir = makeContent({
  'meetings/winter.yaml': meeting('2025-02-20', '9:30 am', '11:30 am'),
  'meetings/summer.yaml': meeting('2025-03-20', '9:30 am', '11:30 am'),
  'meetings/evening.yaml': meeting('2025-05-22', '5 pm', '8 pm'),
  'meetings/clocks-go-back.yaml': meeting('2025-11-02', '12:30 am', '9 am'),
  'events/all-day.md': '---\ntitle: Golf\ndate: 2027-12-31\nsample: true\n---',
  'events/awkward.md': `---
title: "Lead; mould, and more\\nEND:VEVENT"
date: 2027-10-21
place: Salle Québec, Ottawa
---
${'Très long résumé. '.repeat(20)}`,
});

async function buildIn(zone) {
  process.env.TZ = zone;
  return buildSite({ contentDir, base: '/eacc/' });
}

const feedFromAuckland = (await buildIn('Pacific/Auckland')).read('/calendar.ics');
const site = await buildIn('America/Vancouver');

const linesOf = (name) => site.read(`/calendar/${name}.ics`).replaceAll('\r\n ', '').split('\r\n');
const timesOf = (name) => linesOf(name).filter((line) => /^DT(START|END)/.test(line));

test('times are right on both sides of daylight saving', () => {
  assert.deepEqual(timesOf('meeting-winter'), ['DTSTART:20250220T143000Z', 'DTEND:20250220T163000Z']);
  assert.deepEqual(timesOf('meeting-summer'), ['DTSTART:20250320T133000Z', 'DTEND:20250320T153000Z']);
  assert.deepEqual(timesOf('meeting-evening'), ['DTSTART:20250522T210000Z', 'DTEND:20250523T000000Z']);
  assert.deepEqual(timesOf('meeting-clocks-go-back'), ['DTSTART:20251102T043000Z', 'DTEND:20251102T140000Z']);
});

test('an event with no times takes its whole day, and a sample says that it is one', () => {
  assert.deepEqual(timesOf('event-all-day'), ['DTSTART;VALUE=DATE:20271231', 'DTEND;VALUE=DATE:20280101']);
  assert.ok(linesOf('event-all-day').includes('SUMMARY:EACC: Golf (sample)'));
});

test('the feed has the same bytes in any time zone', () => {
  assert.equal(site.read('/calendar.ics'), feedFromAuckland);
});

test('an entry has one id in the feed and in its own file, so that nobody gets it twice', () => {
  const id = linesOf('meeting-winter').find((line) => line.startsWith('UID:'));
  assert.equal(id, 'UID:meeting-winter@www.example.com');
  assert.ok(feedFromAuckland.includes(`${id}\r\n`));
  assert.equal(new Set(feedFromAuckland.match(/^UID:.*/gm)).size, 6);
});

test('typed text cannot break out of its calendar field', () => {
  const lines = linesOf('event-awkward');
  assert.equal(lines.filter((line) => line === 'END:VEVENT').length, 1);
  assert.ok(lines.some((line) => line.startsWith('SUMMARY:EACC: Lead\\; mould\\, and more')));
  assert.ok(lines.includes('LOCATION:Salle Québec\\, Ottawa'));
  assert.ok(feedFromAuckland.split('\r\n').every((line) => Buffer.byteLength(line) <= 75));
  assert.ok(feedFromAuckland.endsWith('END:VCALENDAR\r\n'));
});

test('calendar links carry the base path', () => {
  const page = site.read('/board-meeting-dates');
  assert.ok(page.includes('href="/eacc/calendar/meeting-winter.ics"'));
  assert.ok(page.includes('href="webcal://www.example.com/eacc/calendar.ics"'));
  assert.ok(linesOf('meeting-winter').includes('URL;VALUE=URI:https://www.example.com/eacc/board-meeting-dates'));
});

test('any moment reads back the same from a clock in Toronto', () => {
  const clock = new Intl.DateTimeFormat('sv-SE', {
    timeZone: 'America/Toronto',
    dateStyle: 'short',
    timeStyle: 'short',
  });
  const moments = fc.date({ min: new Date('2005-01-01'), max: new Date('2040-01-01'), noInvalidDate: true });
  fc.assert(
    fc.property(moments, (moment) => {
      const shown = clock.format(moment);
      assert.equal(clock.format(new Date(torontoTime(...shown.split(' ')))), shown);
    }),
    { seed: 3, numRuns: 500 },
  );
});

test('the skipped hour and the repeated hour are read as calendars read them', () => {
  assert.equal(torontoTime('2025-03-09', '02:30'), '2025-03-09T02:30:00-05:00');
  assert.equal(torontoTime('2025-03-09', '03:00'), '2025-03-09T03:00:00-04:00');
  assert.equal(torontoTime('2025-11-02', '01:30'), '2025-11-02T01:30:00-04:00');
  assert.equal(torontoTime('2025-11-02', '02:00'), '2025-11-02T02:00:00-05:00');
});

test('hours and weekdays read as people write them', () => {
  assert.equal(formatHours({ start: '09:30', end: '11:30' }), '9:30–11:30 am ET');
  assert.equal(formatHours({ start: '17:00', end: '20:00' }), '5–8 pm ET');
  assert.equal(formatHours({ start: '00:05', end: '12:00' }), '12:05 am–12 pm ET');
  assert.equal(formatHours({}), 'All day');
  assert.equal(weekdayOf('2025-02-20'), 'Thursday');
});
