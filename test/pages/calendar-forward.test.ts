// One site, built day after day into one folder, as the daily build does with nobody there.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { build } from '../../generator/build/build.ts';
import { idsOn } from '../../generator/build/check/links.ts';
import { planSite } from '../../generator/build/plan.ts';
import { filesUnder } from '../../generator/common/files.ts';
import { formatProblems, hasErrors } from '../../generator/common/problems.ts';
import { site } from '../../templates/site.tsx';
import { member } from '../support/content.ts';
import { makePdf, makePhoto } from '../support/media.ts';
import { buildOptions, makeContent, writeFiles } from '../support/site.ts';

const md = (fields, body = '') => `---\n${fields}\n---\n${body}\n`;
const firm = (paidUntil) =>
  member('latitude: 43.65\nlongitude: -79.38', `logo: northline.png\npaidUntil: ${paidUntil}`);
const [FROM, UNTIL] = ['publish: 2026-03-02', 'expires: 2026-03-20'];
const photo = await makePhoto();

// One word, found nowhere else, marks all that is scheduled: in its text and in the names of its files.
const FILES = {
  'news/quokka.md': md(
    `title: Quokka\ndate: 2026-03-02\nsummary: Quokka.\nimage: quokka.jpg\nformerly: [/old-quokka]\n${FROM}\n${UNTIL}`,
  ),
  'news/quokka.jpg': photo,
  'news/twin.md': md('title: Avis\ndate: 2026-01-02\nsummary: Avis.\nlang: fr\ntranslation: quokka'),
  'pages/quokka.md': md(`title: Quokka\n${FROM}\n${UNTIL}`, '[The file](quokka.pdf)'),
  'pages/quokka.pdf': makePdf(),
  'events/quokka.md': md(`title: Quokka\ndate: 2026-06-01\nform: quokka\n${FROM}\n${UNTIL}`),
  'forms/quokka.yaml': `title: Quokka\nfields:\n  - { name: who, label: Name, type: name }\n${FROM}\n${UNTIL}`,
  'pages/sign-up.md': md('title: Sign up\nform: quokka'),
  'galleries/quokka/gallery.yaml': `title: Quokka\ndate: 2026\n${FROM}\n${UNTIL}`,
  'galleries/quokka/quokka.jpg': photo,
  'guidelines/quokka.md': md(`title: Quokka\nlabel: Quokka\n${FROM}\n${UNTIL}`),
  'guidelines/quokka.pdf': makePdf(),
  'minutes/quokka.yaml': `date: 2026-02-19\n${FROM}\n${UNTIL}`,
  'minutes/quokka.pdf': makePdf(),
  'faq/quokka.md': md(`question: Quokka?\n${FROM}\n${UNTIL}`, 'Yes.'),
  'board/quokka.yaml': `name: Quokka\ntitle: Director\ncompany: A\n${FROM}\n${UNTIL}`,
  'meetings/quokka.yaml': `title: Quokka\ndate: 2026-06-02\n${FROM}\n${UNTIL}`,
  'slider/quokka.yaml': `photo: quokka.jpg\nalt: Quokka\n${FROM}\n${UNTIL}`,
  'slider/quokka.jpg': photo,
  'events/conference.md': md('title: Conference\ndate: 2026-03-09\nendDate: 2026-03-10'),
  'jobs/steeplejack.md': md(
    'title: Steeplejack\nemployer: A\nplace: Hamilton\napply: Call.\ncloses: 2026-03-20',
    'Lead a wombat.',
  ),
  'members/consultants/northline.png': await makePhoto({ format: 'png' }),
  ...firm('2026-03-01'),
};

const contentDir = makeContent(FILES);
const memory = {};

/** `holding(word)` is every published file that has the word in its name or its text. */
async function siteOn(today) {
  const options = buildOptions(contentDir, { today });
  const { problems } = await build(options, site, memory);
  assert.ok(!hasErrors(problems), `${today}\n${formatProblems(contentDir, problems)}`);
  const files = filesUnder(options.outDir).filter((file) => !/\.(br|gz)$|^assets\//.test(file));
  const texts = new Map(
    files.map((file) => [
      file.replace(/\/?index\.html$/, '') || '/',
      readFileSync(path.join(options.outDir, file), 'latin1'),
    ]),
  );
  const holding = (word) => [...texts].filter((pair) => pair.join().toLowerCase().includes(word)).map(([file]) => file);
  return { holding, read: (file) => texts.get(file) };
}

function assertAmong(found, expected) {
  assert.deepEqual(
    expected.filter((file) => !found.some((each) => each === file || file.test?.(each))),
    [],
  );
}

const LISTINGS = [
  '/',
  'news-events',
  'feed.xml',
  'calendar.ics',
  'search-index.json',
  'sitemap.xml',
  'photos',
  'guidelines',
  'faq',
  'board-of-directors',
  'board-meeting-dates',
  'board-meeting-minutes',
];
const ITS_OWN = [
  'quokka',
  'news/quokka',
  'old-quokka',
  'events/quokka',
  'photos/quokka',
  'pdfs/pages/quokka.pdf',
  /^images\/quokka/,
];
const FIRM = ['members/consultants', 'members/consultants/map', 'search-index.json', /^images\/northline/];

test('until its day nothing of a record is published, and on its day it is everywhere', async () => {
  assert.deepEqual((await siteOn('2026-03-01')).holding('quokka'), []);
  assertAmong((await siteOn('2026-03-02')).holding('quokka'), [
    ...LISTINGS,
    ...ITS_OWN,
    'news/twin',
    'sign-up',
    '.server/forms.json',
  ]);
});

test('an event is upcoming through its last day, and then keeps its page, its entry and its place', async () => {
  const lasting = ['events/conference', 'calendar.ics', 'search-index.json', 'sitemap.xml'];
  for (const day of ['2026-03-08', '2026-03-09', '2026-03-10']) {
    const { holding, read } = await siteOn(day);
    assertAmong(holding('conference'), [...lasting, '/', 'news-events']);
    assert.match(read('events/conference'), /event-conference\.ics/);
  }
  const { holding, read } = await siteOn('2026-03-11');
  assertAmong(holding('conference'), [...lasting, /^news-events\/.*2026/]);
  assert.doesNotMatch(read('/'), /Conference/);
  assert.doesNotMatch(read('events/conference'), /event-conference\.ics/);
});

test('a record is there on its last day, and on the next nothing of it is', async () => {
  const last = await siteOn('2026-03-20');
  assertAmong(last.holding('quokka'), [...LISTINGS, ...ITS_OWN]);
  assertAmong(last.holding('steeplejack'), ['job-postings', 'jobs/steeplejack', 'search-index.json', 'sitemap.xml']);
  const next = await siteOn('2026-03-21');
  assert.deepEqual([next.holding('quokka'), next.holding('wombat')], [[], []]);
  assert.deepEqual(next.holding('steeplejack'), ['jobs/steeplejack']);
});

test('a member stays through its grace, lapses whole, and comes back whole when it renews', async () => {
  const inGrace = await siteOn('2026-03-31');
  assertAmong(inGrace.holding('northline'), FIRM);
  assert.deepEqual((await siteOn('2026-04-01')).holding('northline'), []);
  writeFiles(contentDir, firm('2031-07-19'));
  const renewed = await siteOn('2026-04-02');
  assert.deepEqual(renewed.holding('northline'), inGrace.holding('northline'));
  assert.deepEqual([renewed.holding('2031-07-19'), renewed.holding('july 19')], [[], []]);
});

test('no link that works today can stop a later day’s build, and each that will break is warned of today', async () => {
  const event = (day) => [`events/e${day}.md`, md(`title: E${day}\ndate: 2026-03-${day}`)];
  const news = (day) => [`news/n${day}.md`, md(`title: N\ndate: 2026-03-${day}\nsummary: N.\npublish: 2026-03-${day}`)];
  const folder = makeContent({
    ...FILES,
    ...Object.fromEntries([...['01', '02', '04', '25'].map(event), ...['01', '05', '25'].map(news)]),
  });
  const planOn = (today) => planSite(site, buildOptions(folder, { today }));
  const addressesOn = async (today) =>
    (await planOn(today)).pages.flatMap(({ route, html }) => [
      route.path,
      ...idsOn({ html: html.slice(html.indexOf('<main'), html.indexOf('</main>')), notes: {} }).map(
        (id) => `${route.path}#${id}`,
      ),
    ]);
  const addresses = await addressesOn('2026-03-03');
  writeFiles(folder, {
    'pages/links.md': md('title: Links', addresses.map((address) => `- [a](<${address}>)`).join('\n')),
  });
  const linesOf = ({ problems }) =>
    new Set(problems.filter(({ file }) => file === 'pages/links.md').map(({ line }) => line));

  const warned = linesOf(await planOn('2026-03-03'));
  assert.ok(warned.size > 10 && warned.size < addresses.length / 2, `${warned.size} of ${addresses.length}`);
  for (const day of ['2026-03-05', '2026-03-11', '2026-03-21', '2026-04-01', '2036-01-01']) {
    const plan = await planOn(day);
    assert.ok(
      !hasErrors(plan.problems),
      `${day}\n${formatProblems(
        folder,
        plan.problems.filter(({ severity }) => severity === 'error'),
      )}`,
    );
    assert.deepEqual(
      [...linesOf(plan)].filter((line) => !warned.has(line)).map((line) => addresses[line - 4]),
      [],
      day,
    );
  }
});

test('news dated ahead with no `publish` appears, with a warning until its day', async () => {
  const folder = makeContent({ 'news/early.md': md('title: Early\ndate: 2026-03-02\nsummary: A.') });
  const [before, onTheDay] = await Promise.all(
    ['2026-03-01', '2026-03-02'].map((today) => planSite(site, buildOptions(folder, { today }))),
  );
  assert.ok(before.pages.some(({ route }) => route.path === '/news/early'));
  assert.deepEqual(
    before.problems.map(({ severity, line, hint }) => [severity, line, hint]),
    [['warning', 3, 'To hold it until then, add the line publish: 2026-03-02']],
  );
  assert.deepEqual(onTheDay.problems, []);
});

test('dates that could never work are refused today', async () => {
  const about = readFileSync(path.join(contentDir, 'pages/about.md'), 'utf8').replace('---\n', `---\n${UNTIL}\n`);
  const folder = makeContent({
    'pages/about.md': about,
    'pages/a.md': md('title: A\npublish: 2027-01-02\nexpires: 2027-01-01'),
  });
  const { problems } = await planSite(site, buildOptions(folder));
  assert.deepEqual(
    problems.filter(({ severity }) => severity === 'error').map(({ message }) => message),
    [
      'This expires before it is published on January 2, 2027, so it would never be shown.',
      'The site needs this file, so it cannot expire.',
    ],
  );
});

test('links and addresses are checked against the day on which a record arrives', async () => {
  const folder = makeContent({
    'pages/later.md': md(`title: Later\n${FROM}`, '[a](/nowhere)\n\n[b](/same-day)'),
    'pages/same-day.md': md(`title: Same day\n${FROM}\nformerly: [/about]`),
    'pages/now.md': md('title: Now', '[a](/later)'),
    'redirects.yaml': 'redirects:\n  - { from: /old, to: /missing }',
  });
  const found = async (today) =>
    (await planSite(site, buildOptions(folder, { today }))).problems
      .map(({ file, severity }) => `${file} ${severity}`)
      .sort();
  assert.deepEqual(await found('2026-03-01'), [
    'pages/later.md warning',
    'pages/now.md error',
    'pages/same-day.md error',
    'redirects.yaml error',
  ]);
  writeFiles(folder, { 'pages/same-day.md': md(`title: Same day\n${FROM}`), 'redirects.yaml': null });
  assert.deepEqual(await found('2026-03-02'), ['pages/later.md warning']);
});
