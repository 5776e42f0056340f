import assert from 'node:assert/strict';
import { test } from 'node:test';
import { makePhoto } from '../support/media.ts';
import { buildSite, makeContent, tempDir } from '../support/site.ts';

const NO_JOBS = 'Currently no job listings, please check again soon.';
const NO_EVENTS = 'No events are scheduled right now.';

const news = (date, more = '') =>
  `---\ntitle: Notice\ndate: ${date}\nsummary: In <brief> & true.\n${more}---\nAt length.`;

const contentDir = makeContent({
  ...Object.fromEntries([1, 2, 3, 4].map((day) => [`news/n${day}.md`, news(`2025-06-0${day}`)])),
  'news/oldest.md': news('2024-01-01'),
  'news/newest.md': news('2026-01-01', 'image: photo.jpg\n'),
  'news/photo.jpg': await makePhoto(),
  'events/logo.png': await makePhoto({ format: 'png' }),
  'events/zz-conference.md': `---
title: Conference
date: 2026-03-09
endDate: 2026-03-11
start: 9 am
end: 4 pm
timeZone: America/Vancouver
place: Example Hotel, 1 Main St, Vancouver
sponsors:
  - { name: Mockair, logo: logo.png, website: "https://example.org/" }
---`,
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
  const { read } = await buildSite({ contentDir, today, outDir: tempDir() });
  const [home, events, jobs, meetings] = ['/', '/news-events', '/job-postings', '/board-meeting-dates'].map(read);
  return { home, events, jobs, meetings, feed: read('/calendar.ics'), read };
}

const onTheDay = await pagesOn('2026-03-10');
const dayAfter = await pagesOn('2026-03-11');
const afterAll = await pagesOn('2026-03-12');

const all = (html, pattern) => [...html.matchAll(pattern)].map((match) => match[1]);
const dataOf = (html) => JSON.parse(all(html, /ld\+json">(.*?)<\/script>/g)[0] ?? 'null');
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

test('events are upcoming through their last day, soonest first', () => {
  const listed = ({ events }) => all(events, /<li id="event-([^"]+)"/g);
  assert.deepEqual(listed(onTheDay), ['zz-conference', 'z-seminar', 'golf', 'a-social']);
  assert.deepEqual(listed(dayAfter), ['zz-conference', 'golf', 'a-social']);
  assert.deepEqual(listed(afterAll), []);
});

test('the home page leads to the next two events', () => {
  const linked = ({ home }) => all(home, /href="\/events\/([^"]+)"/g);
  assert.deepEqual(linked(onTheDay), ['zz-conference', 'z-seminar']);
  assert.deepEqual(linked(dayAfter), ['zz-conference', 'golf']);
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

test('the next meeting comes first, and only those to come can be added to a calendar', () => {
  assert.deepEqual(all(dayAfter.meetings, /id="meeting-([^"]+)"/g), ['second', 'first', 'old']);
  assert.deepEqual(all(dayAfter.meetings, /calendar\/meeting-(\w+)\.ics/g), ['second']);
});

test('past dates stay in the calendar feed', () => {
  const entries = ({ feed }) => feed.replace(/^(DTSTAMP|SEQUENCE):.*/gm, '');
  assert.equal(entries(afterAll), entries(onTheDay));
  assert.equal(all(afterAll.feed, /^UID:(.*)/gm).length, 7);
});

test('each event’s page has structured data, with its own address and its offset from UTC', () => {
  const events = ['z-seminar', 'golf', 'zz-conference'].map((slug) => dataOf(onTheDay.read(`/events/${slug}`)));
  assert.deepEqual(
    events.map(({ name, startDate, endDate, location }) => [name, startDate, endDate, location?.['@type']]),
    [
      ['Seminar', '2026-03-10T09:00:00-04:00', '2026-03-10T11:00:00-04:00', 'VirtualLocation'],
      ['Golf', '2026-03-11', '2026-03-11', undefined],
      ['Conference', '2026-03-09T09:00:00-07:00', '2026-03-11T16:00:00-07:00', 'Place'],
    ],
  );
  const { url, location, sponsor } = events[2];
  assert.deepEqual(
    [url, location.name, location.address.name, sponsor[0].name],
    ['https://www.example.com/events/zz-conference', 'Example Hotel', '1 Main St, Vancouver', 'Mockair'],
  );
  assert.match(onTheDay.read('/events/zz-conference'), /<img [^>]*webp[^>]*><a href="https:\/\/example.org\/"/);
});

test('a past event keeps its page, its anchor, and its place in the sitemap and the search, and joins the archive', () => {
  assert.match(dayAfter.read('/events/zz-conference'), /event-zz-conference\.ics/);
  assert.doesNotMatch(dayAfter.read('/news-events/2026'), /zz-conference/);
  assert.match(afterAll.read('/events/zz-conference'), /This event has taken place/);
  assert.doesNotMatch(afterAll.read('/events/zz-conference'), /event-zz-conference\.ics/);
  assert.match(afterAll.events, /<a id="event-zz-conference" href="\/events\/zz-conference"/);
  for (const address of ['/news-events/2026', '/sitemap.xml', '/search-index.json']) {
    assert.match(afterAll.read(address), /\/events\/zz-conference/, address);
  }
});

test('a job’s page has what Google’s job search requires, and holds nothing of the job once it closes', () => {
  const job = dataOf(onTheDay.read('/jobs/supervisor'));
  assert.deepEqual(
    [job.title, job.datePosted, job.validThrough, job.hiringOrganization.name, job.jobLocation.address.addressRegion],
    ['Site Supervisor', '2026-02-08', '2026-03-10T23:59:00-04:00', 'Example Abatement', 'Ontario'],
  );
  assert.match(job.description, /^<p>Lead a crew of six.<\/p>/);
  assert.match(onTheDay.read('/sitemap.xml'), /jobs\/supervisor/);
  assert.match(dayAfter.read('/jobs/supervisor'), /noindex.*has closed/);
  for (const address of ['/jobs/supervisor', '/sitemap.xml', '/search-index.json']) {
    assert.doesNotMatch(dayAfter.read(address), /Site Supervisor|JobPosting|<loc>[^<]*jobs\//, address);
  }
});

test('News & Events lists five items in brief, and older ones keep their anchors and are in the archive', () => {
  assert.deepEqual(all(onTheDay.events, /<article id="news-([^"]+)"/g), ['newest', 'n4', 'n3', 'n2', 'n1']);
  assert.doesNotMatch(onTheDay.events, /At length/);
  assert.match(onTheDay.events, /<a id="news-oldest" href="\/news\/oldest"/);
  assert.deepEqual(all(onTheDay.events, /href="\/news-events\/(\d+)"/g), ['2026', '2025', '2024']);
  assert.deepEqual(all(onTheDay.read('/news-events/2024'), /href="\/news\/(\w+)"/g), ['oldest']);
});

test('a news item is shared with its own picture, or else the site’s card', () => {
  const [page, plain] = ['newest', 'oldest'].map((slug) => onTheDay.read(`/news/${slug}`));
  const [picture] = all(page, /og:image" content="([^"]+)"/g);
  assert.match(picture, /^https:\/\/www.example.com\/images\//);
  assert.deepEqual(dataOf(page).image, [picture]);
  assert.equal(dataOf(page).datePublished, '2026-01-01T00:00:00-05:00');
  assert.match(dataOf(plain).image[0], /social-card/);
});

test('the Atom feed has the news, newest first, and does not change with the day', () => {
  const feed = onTheDay.read('/feed.xml');
  assert.deepEqual(all(feed, /<entry><id>[^<]*\/(\w+)</g), ['newest', 'n4', 'n3', 'n2', 'n1', 'oldest']);
  assert.match(feed, /<summary>In &#60;brief&#62; &#38; true.<\/summary>/);
  assert.equal(afterAll.read('/feed.xml'), feed);
});
