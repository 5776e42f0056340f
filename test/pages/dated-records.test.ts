import assert from 'node:assert/strict';
import { test } from 'node:test';
import { buildSite, makeContent } from '../support/site.ts';

const NO_JOBS = 'Currently no job listings, please check again soon.';
const NO_EVENTS = 'No events are scheduled right now.';

const contentDir = makeContent({
  'jobs/supervisor.md': `---
title: Site Supervisor
employer: Example Abatement
place: Hamilton, Ontario
pay: $38 an hour
apply: Write to <jobs@example.com>.
closes: 2026-03-10
---
Lead a crew of six.`,
  'events/z-seminar.md':
    '---\ntitle: Seminar\ndate: 2026-03-10\nstart: 9 am\nend: 11 am\nplace: Online\n---\nAn update.',
  'events/a-social.md': '---\ntitle: Social\ndate: 2026-03-11\nstart: 5 pm\nend: 8 pm\nplace: Example Hall\n---',
  'events/golf.md': '---\ntitle: Golf\ndate: 2026-03-11\n---',
  'meetings/old.yaml': 'title: Old meeting\ndate: 2025-11-20',
  'meetings/first.yaml': 'title: First meeting\ndate: 2026-03-10',
  'meetings/second.yaml': 'title: Second meeting\ndate: 2026-03-11',
});

async function pagesOn(today) {
  const { read } = await buildSite({ contentDir, today });
  const [home, events, jobs, meetings] = ['/', '/news-events', '/job-postings', '/board-meeting-dates'].map(read);
  return { home, events, jobs, meetings, feed: read('/calendar.ics') };
}

const onTheDay = await pagesOn('2026-03-10');
const dayAfter = await pagesOn('2026-03-11');
const afterAll = await pagesOn('2026-03-12');

const all = (html, pattern) => [...html.matchAll(pattern)].map((match) => match[1]);
const nextMeeting = (html) => all(html, /<h3>([^<]*)<\/h3><span class="tag">Next meeting/g);

test('a job is listed in full through its closing day', () => {
  for (const fact of [
    'Site Supervisor',
    'Example Abatement',
    'Hamilton, Ontario',
    '$38 an hour',
    'Lead a crew of six.',
    'href="mailto:jobs@example.com"',
    'March 10, 2026',
  ]) {
    assert.ok(onTheDay.jobs.includes(fact), fact);
  }
  assert.ok(!onTheDay.jobs.includes(NO_JOBS));
});

test('a closed job drops off, and the "no listings" sentence returns', () => {
  assert.ok(!dayAfter.jobs.includes('Site Supervisor'));
  assert.ok(dayAfter.jobs.includes(NO_JOBS));
});

test('events are upcoming through their own day, soonest first', () => {
  const listed = ({ events }) => all(events, /id="event-([^"]+)"/g);
  assert.deepEqual(listed(onTheDay), ['z-seminar', 'golf', 'a-social']);
  assert.deepEqual(listed(dayAfter), ['golf', 'a-social']);
  assert.deepEqual(listed(afterAll), []);
});

test('the home page leads to the next two events', () => {
  const linked = ({ home }) => all(home, /href="\/news-events#event-([^"]+)"/g);
  assert.deepEqual(linked(onTheDay), ['z-seminar', 'golf']);
  assert.deepEqual(linked(dayAfter), ['golf', 'a-social']);
});

test('both pages say so when nothing is upcoming', () => {
  for (const page of ['home', 'events']) {
    assert.ok(afterAll[page].includes(NO_EVENTS), page);
    assert.ok(!dayAfter[page].includes(NO_EVENTS), page);
  }
});

test('past meetings stay listed, the latest year first, and the next one is marked', () => {
  assert.deepEqual(all(afterAll.meetings, /id="meeting-([^"]+)"/g), ['first', 'second', 'old']);
  assert.deepEqual(nextMeeting(onTheDay.meetings), ['First meeting']);
  assert.deepEqual(nextMeeting(dayAfter.meetings), ['Second meeting']);
  assert.deepEqual(nextMeeting(afterAll.meetings), []);
  assert.match(afterAll.meetings, /have all been held/);
  assert.doesNotMatch(dayAfter.meetings, /have all been held/);
});

test('the feed does not change as dates pass', () => {
  assert.equal(afterAll.feed, onTheDay.feed);
  assert.equal(all(afterAll.feed, /^UID:(.*)/gm).length, 6);
});

test('each upcoming event has structured data, with its offset from UTC', () => {
  const events = all(onTheDay.events, /<script type="application\/ld\+json">(.*?)<\/script>/g)
    .map((json) => JSON.parse(json))
    .filter((data) => data['@type'] === 'Event');
  assert.deepEqual(
    events.map(({ name, startDate, endDate, location }) => [name, startDate, endDate, location?.['@type']]),
    [
      ['Seminar', '2026-03-10T09:00:00-04:00', '2026-03-10T11:00:00-04:00', 'VirtualLocation'],
      ['Golf', '2026-03-11', '2026-03-11', undefined],
      ['Social', '2026-03-11T17:00:00-04:00', '2026-03-11T20:00:00-04:00', 'Place'],
    ],
  );
});
