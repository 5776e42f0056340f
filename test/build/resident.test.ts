import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import fc from 'fast-check';
import { createElement, Fragment } from 'react';
import { build } from '../../generator/build/build.ts';
import { planSite } from '../../generator/build/plan.ts';
import { residentBuilder } from '../../generator/build/resident/builder.ts';
import { filesUnder } from '../../generator/common/files.ts';
import { hasErrors } from '../../generator/common/problems.ts';
import { site } from '../../templates/site.tsx';
import { copyOfCheckout } from '../support/checkout.ts';
import { runCli, startCli } from '../support/cli.ts';
import { fingerprint } from '../support/fingerprint.ts';
import { makePdf, makePhoto } from '../support/media.ts';
import { buildOptions, makeContent, SHARED_CACHE, TODAY, tempDir, writeFiles } from '../support/site.ts';

const PHOTOS = await Promise.all(['#123', '#c96', '#6a4'].map((colour) => makePhoto({ colour })));
const SETTINGS = readFileSync(path.join(makeContent(), 'site.yaml'), 'utf8');
const BILINGUAL = 'languages: [en, fr]\n';
const news = (n, more = '', body = 'Words.') =>
  `---\ntitle: Item ${n}\ndate: 2026-01-0${n + 1}\nsummary: Short.\n${more}---\n${body}\n`;
const member = (n, city) => `contacts:\n  - { company: Firm ${n}, city: ${city}, province: Ontario }\n`;

/** Each takes two small numbers, so that edits often meet on one file. */
const EDITS = [
  (a, b) => ({
    [`minutes/2025-0${a + 1}-01.yaml`]: `date: 2025-0${a + 1}-01`,
    [`minutes/2025-0${a + 1}-01.pdf`]: makePdf(`Text ${b}`),
  }),
  (a) => ({ [`minutes/2025-0${a + 1}-01.yaml`]: null, [`minutes/2025-0${a + 1}-01.pdf`]: null }),
  (a, b) => ({
    'galleries/picnic/gallery.yaml': 'title: Picnic\ndate: 2025',
    [`galleries/picnic/${a}.jpg`]: PHOTOS[b],
  }),
  (a) => ({ [`galleries/picnic/${a}.jpg`]: null }),
  (a, b) => ({ [`news/${a}.md`]: news(a, ['draft: true\n', 'publish: 2026-02-01\n', 'expires: 2026-01-20\n'][b]) }),
  (a, b) => ({
    [`news/${a}.md`]: news(a, '', ['Other words.', '[Photos](/photos/picnic)', '![A](../galleries/picnic/0.jpg)'][b]),
  }),
  () => ({ news: null }),
  (a, b) => ({ [`events/${a}.md`]: `---\ntitle: Event ${a}\ndate: 2026-0${b + 1}-25\nplace: Barrie\n---\nCome.\n` }),
  (a, b) => ({ 'site.yaml': BILINGUAL + SETTINGS.replace(/^shortName: .*/m, `shortName: EAC${a}${b}`) }),
  (a, b) => ({ [`members/consultants/${a}.yaml`]: member(a, ['Toronto', 'Ottawa', 'Barrie'][b]) }),
  (a, b) => ({ 'pages/notes.md': `---\ntitle: Notes ${a}\n${b ? `formerly: [/old-${b}]\n` : ''}---\nNote ${b}.\n` }),
  (a, b) => ({ 'pages/about.fr.md': `---\ntitle: À propos ${a}\n---\n${['Des mots.', '', '[Nous](/join)'][b]}\n` }),
  (a, b) => ({ 'galleries/picnic/gallery.fr.yaml': b ? `title: Pique-nique ${a}` : null }),
  (a, b) => ({ [`minutes/2025-0${a + 1}-01.fr.pdf`]: b ? makePdf('Texte') : null }),
  (a, b) => ({ 'site.fr.yaml': b ? `name: Conseil ${a}` : null }),
  (_, b) => ({ 'site.yaml': [BILINGUAL, '', 'languages: [en]\n'][b] + SETTINGS }),
  () => ({ 'pages/about.fr.md': null }),
  (a, b) => ({
    'forms/rsvp.yaml': `title: Reply ${a}\ncapacity: 9\nfields:\n  - { label: Email, type: email, required: true }\n`,
    'events/0.md': `---\ntitle: Event\ndate: 2026-0${b + 1}-25\nplace: Barrie\nform: rsvp\n---\nCome.\n`,
  }),
  (a, b) => ({
    [`members/consultants/${a}.yaml`]: null,
    [`members/contractors/${a}.yaml`]: b ? `key: consultants/${a}\n${member(a, 'Ottawa')}` : null,
  }),
  (_, b) => ({
    'pages/privacy.md': `---\ntitle: Privacy\n---\n[Notes](/notes)${'!'.repeat(b)}\n`,
    'pages/notes.md': '---\ntitle: Notes\n---\nNote.\n',
  }),
];
const FRENCH_ON = EDITS.findIndex((edit) => edit(0, 0)['site.yaml'] === BILINGUAL + SETTINGS);

const memoryFiles = ({ cacheDir }) => globOf(path.join(cacheDir, 'memory')).filter((file) => file.endsWith('.v8'));
const globOf = (folder) => (existsSync(folder) ? filesUnder(folder).map((file) => path.join(folder, file)) : []);
const withTemplate = (mark) => ({
  ...site,
  document: (...given) => createElement(Fragment, null, site.document(...given), createElement('meta', { name: mark })),
});

/** What may happen between two builds. Each but the first ends with a new process. */
const HAPPENINGS = {
  nothing: undefined,
  restart: ({ builder }) => builder.close(),
  kill: () => {},
  async 'a build by another process'(world) {
    await world.builder.close();
    await build({ ...world.options, today: '2026-03-01' }, world.site);
  },
  async 'a damaged memory'({ builder, options }) {
    await builder.close();
    assert.notDeepEqual(memoryFiles(options), []);
    for (const file of memoryFiles(options))
      writeFileSync(file, readFileSync(file, 'latin1').replaceAll('Council', 'Counsel'), 'latin1');
  },
  async 'a missing memory'({ builder, options }) {
    await builder.close();
    for (const file of memoryFiles(options)) rmSync(file);
  },
  async 'a changed template'(world) {
    await world.builder.close();
    world.options.program += 't';
    world.site = withTemplate(world.options.program);
  },
  async 'a new version'({ builder, options }) {
    await builder.close();
    options.program += 'v';
  },
  async 'a deleted site'({ builder, options }) {
    await builder.close();
    rmSync(options.outDir, { recursive: true });
  },
  async 'a site edited by hand'({ builder, options }) {
    await builder.close();
    writeFileSync(path.join(options.outDir, 'join/index.html'), 'Scribble');
    writeFiles(options.outDir, { 'faq/index.html': null, 'faq/stray.txt': 'Stray' });
  },
};
const NAMES = Object.keys(HAPPENINGS);

/** A cache with a memory of its own, which shares the slow entries with the other tests. */
function ownCache() {
  const cacheDir = tempDir();
  for (const name of ['images', 'compressed', 'pdfs']) {
    mkdirSync(path.join(SHARED_CACHE, name), { recursive: true });
    symlinkSync(path.join(SHARED_CACHE, name), path.join(cacheDir, name));
  }
  return cacheDir;
}
const START = {
  ...EDITS[0](0, 0),
  ...EDITS[2](0, 0),
  ...EDITS[2](1, 1),
  'pages/about.fr.md': '---\ntitle: Qui sommes-nous\n---\nUn conseil.\n',
  'site.yaml': BILINGUAL + SETTINGS,
};
const small = fc.nat(2);
const step = fc.record({
  edit: fc.nat(EDITS.length - 1),
  a: small,
  b: small,
  today: fc.constantFrom(TODAY, TODAY, TODAY, '2026-02-02'),
  before: fc.oneof(fc.constantFrom('nothing', 'restart'), fc.constantFrom(...NAMES)),
});

/** Every edit and every happening once, so that none depends on the seed. */
const TOUR = [
  ...EDITS.flatMap((_, edit) => [
    { edit, a: edit < 4 ? 1 : 0, b: 1 },
    ...(edit === FRENCH_ON ? [{ edit, a: 0, b: 0 }] : []),
  ]),
].map((each, at) => ({
  ...each,
  today: TODAY,
  before: at % 2 ? NAMES[(at >> 1) % NAMES.length] : NAMES[(at >> 1) % 2],
}));

/** A file that was only just saved is never taken as unchanged, which would leave nothing to go stale. */
function settleFilesAtOnce(t) {
  const now = Date.now;
  t.mock.method(Date, 'now', () => now() + 3000);
}

test('after any sequence of edits, restarts and dates, a warm build gives the same bytes and problems as a cold one', async (t) => {
  settleFilesAtOnce(t);
  const compared = [];
  const cacheDir = ownCache();
  const property = fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 4 }), async (steps) => {
    const options = buildOptions(makeContent(START), { cacheDir, program: 'first' });
    const world = { options, site, builder: residentBuilder(site, () => options) };
    await world.builder.build();
    await world.builder.idle();
    // A later edit may render everything again, and so hide a stale page.
    for (const step of steps) {
      if (HAPPENINGS[step.before]) {
        await HAPPENINGS[step.before](world);
        world.builder = residentBuilder(world.site, () => options);
      }
      writeFiles(options.contentDir, EDITS[step.edit](step.a, step.b));
      options.today = step.today;
      const warm = await world.builder.build();
      await world.builder.idle();
      const outDir = path.join(tempDir(), 'dist');
      const cold = await build({ ...options, outDir, program: undefined }, world.site);
      // Only a warm build knows what used to be on the site.
      const ofContent = ({ problems }) => problems.filter(({ message }) => !message.includes('until now'));
      assert.deepEqual(ofContent(warm), ofContent(cold));
      if (hasErrors(cold.problems)) continue;
      assert.deepEqual(fingerprint(options.outDir), fingerprint(outDir));
      compared.push(step);
    }
  });
  await fc.assert(property, { seed: 17, numRuns: 5, examples: [[TOUR]], endOnFailure: true });
  assert.deepEqual(compared.slice(0, TOUR.length), TOUR, 'every kind of edit gave a site to compare');
  assert.deepEqual(new Set(TOUR.map(({ before }) => before)), new Set(NAMES));
  assert.ok(compared.length >= TOUR.length + 8, `only ${compared.length} sites were valid enough to compare`);
});

test('a page is rendered again only when something that it read has changed', async (t) => {
  settleFilesAtOnce(t);
  const options = buildOptions(makeContent(EDITS[0](0, 0)));
  const memory = {};
  let before = (await planSite(site, options, memory)).pages;
  async function renderedAfter(files) {
    writeFiles(options.contentDir, files);
    const { pages } = await planSite(site, options, memory);
    const fresh = pages.filter((page) => !before.some(({ notes }) => notes === page.notes));
    before = pages;
    return fresh.length === pages.length ? 'all' : fresh.map(({ route }) => route.path);
  }
  assert.deepEqual(await renderedAfter({}), []);
  assert.deepEqual(await renderedAfter(EDITS[0](1, 0)), ['/board-meeting-minutes']);
  assert.equal(await renderedAfter({ 'site.yaml': SETTINGS.replace(/^shortName: .*/m, 'shortName: EAC') }), 'all');
  options.today = '2026-02-02';
  assert.equal(await renderedAfter({}), 'all');
});

test('a new process renders only what changed, and reads no other record again', async (t) => {
  settleFilesAtOnce(t);
  const [rendered, read] = [[], []];
  const { minutes } = site.collections;
  const watched = {
    ...site,
    collections: { ...site.collections, minutes: { ...minutes, check: ({ source }) => (read.push(source) ? [] : []) } },
    document: (given, route, place) => rendered.push(route.path) && site.document(given, route, place),
  };
  const options = buildOptions(makeContent({ ...START, ...EDITS[9](0, 0) }), { program: 'watched' });
  await build(options, watched);
  for (const month of [1, 2]) {
    rendered.length = read.length = 0;
    writeFiles(options.contentDir, EDITS[0](month, 0));
    await build(options, watched);
    assert.deepEqual(new Set(rendered), new Set(['/board-meeting-minutes']));
    assert.deepEqual(read, [`minutes/2025-0${month + 1}-01.yaml`]);
  }
});

test('only changed outputs are written, one that was edited by hand is put right, and nothing withdrawn is kept', async () => {
  const options = buildOptions(makeContent(EDITS[0](0, 0)));
  const resident = residentBuilder(site, () => options);
  const file = (address) => path.join(options.outDir, address, 'index.html');
  async function rebuild(files) {
    writeFiles(options.contentDir, files);
    await resident.build();
    await resident.idle();
  }
  await rebuild({});
  await rebuild({});
  const [about, privacy] = [statSync(file('about')).mtimeMs, readFileSync(file('privacy'), 'utf8')];
  writeFileSync(file('privacy'), 'Scribble');
  rmSync(file('join'));
  await rebuild({ ...EDITS[1](0), ...EDITS[0](1, 0) });
  assert.equal(statSync(file('about')).mtimeMs, about);
  assert.equal(readFileSync(file('privacy'), 'utf8'), privacy);
  assert.ok(existsSync(file('join')));
  assert.match(readFileSync(file('board-meeting-minutes'), 'utf8'), /February 1, 2025/);
  const withdrawn = globOf(path.dirname(options.outDir)).filter(
    (each) => readFileSync(each).includes('2025-01-01.pdf') || each.includes('2025-01-01'),
  );
  assert.deepEqual(withdrawn, []);
});

test('build --watch publishes a new file, keeps the site through a mistake, and stops cleanly', async (t) => {
  const contentDir = makeContent();
  const cwd = path.dirname(contentDir);
  const { child, waitFor, finished, output } = startCli(['build', '--watch', '--cache', SHARED_CACHE], { cwd });
  t.after(() => child.kill('SIGKILL'));
  const notes = () => readFileSync(path.join(cwd, 'dist/notes/index.html'), 'utf8');
  async function save(text, outcome) {
    Object.assign(output, { stdout: '', stderr: '' });
    writeFiles(contentDir, { 'pages/notes.md': `---\ntitle: Notes\n---\n${text}\n` });
    await waitFor(outcome);
  }
  await waitFor(/Watching/);
  await save('First words.', /Built/);
  await save('[Us](/abuot)', /abuot leads nowhere.*The site was not changed/s);
  assert.match(notes(), /First words/);
  await save('Mended words.', /Built/);
  assert.match(notes(), /Mended words/);
  child.kill('SIGTERM');
  assert.equal((await finished).status, 0);
});

test('the real program trusts its own memory, and not that of one with another template', async () => {
  const [root, cwd] = [copyOfCheckout(), path.dirname(makeContent())];
  const cacheDir = ownCache();
  async function built() {
    const { status, stderr } = await runCli(['build', '--cache', cacheDir], { root, cwd });
    assert.equal(status, 0, stderr);
    return readFileSync(path.join(cwd, 'dist/about/index.html'), 'utf8');
  }
  assert.equal(await built(), await built());
  assert.equal(memoryFiles({ cacheDir }).length, 1);
  const template = path.join(root, 'templates/layout/Document.tsx');
  writeFileSync(template, readFileSync(template, 'utf8').replace('<main id="main"', '<main data-new id="main"'));
  assert.match(await built(), /<main data-new/);
  writeFileSync(path.join(root, `.cache/program/cli.cjs.build.${process.version}.code`), 'Damaged bytecode');
  assert.match(await built(), /<main data-new/);
});
