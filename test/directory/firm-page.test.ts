import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { openAuthoring } from '../../generator/authoring/index.ts';
import { planSite } from '../../generator/build/plan.ts';
import { site } from '../../templates/site.tsx';
import { serveSite } from '../support/serve.ts';
import { buildOptions, buildSite, makeContent, SHARED_CACHE, TODAY, writeFiles } from '../support/site.ts';
import { HOSTILE, MEMBER_FILES } from './fixture.ts';
import { manyMembers } from './many-members.ts';

const BILINGUAL = {
  'site.yaml': `${readFileSync(path.join(makeContent(), 'site.yaml'), 'utf8')}languages: [en, fr]\n`,
};
const firm = (company, more = '') => `contacts:\n  - { company: ${company}, city: Barrie, province: ON }\n${more}`;

const contentDir = makeContent({
  ...MEMBER_FILES,
  ...BILINGUAL,
  'members/associates/map.yaml': firm('Map Makers'),
  'members/consultants/map.yaml': firm('Map Readers'),
  'members/associates/by-hand.yaml': firm('By Hand', 'key: consultants/first-name\n'),
  'members/associates/gone.yaml': firm('Gonecroft', 'lapsed: true\nkey: consultants/gone\n'),
  'members/general-members/general-members.yaml': firm('A Wanderer'),
  'pages/links.md':
    '---\ntitle: Links\n---\n[a](/members/general-members/general-members) [b](/members/general-members#member-general-members) [c](/members/general-members)\n',
  'redirects.yaml': 'redirects:\n  - { from: /members/consultants/Birch, to: /members }\n',
});
const authoring = openAuthoring(site, { contentDir, cacheDir: SHARED_CACHE, today: () => TODAY });
for (const [file, move] of [
  ['members/general-members/general-members.yaml', { group: 'consultants' }],
  ['members/consultants/general-members.yaml', { slug: 'wanderer' }],
]) {
  const original = await authoring.read(file);
  const { changes } = await authoring.edit({ collection: 'members', original, values: original.values, ...move });
  assert.deepEqual((await authoring.apply(changes)).errors, []);
}
const built = await buildSite({ contentDir });
const { url } = await serveSite(built.outDir);
const get = (address) => fetch(new URL(address, url), { redirect: 'manual' });
const dataOf = (address) =>
  JSON.parse(/<script type="application\/ld\+json">(.*?)<\/script>/.exec(built.read(address))[1]);

test('a firm’s page has its standing, services, logo, profile and offices, in both languages', () => {
  assert.match(
    built.read('/members/consultants/northline'),
    /<h1>Northline Environmental<.*Current member.*asbestos.*Environmental logo.*old schools.*Toronto.*Vancouver/s,
  );
  assert.match(
    built.read('/fr/members/consultants/northline'),
    /Membre actuel.*amiante.*Bureaux.*Colombie-Britannique/s,
  );
  for (const from of ['members', 'members/consultants', 'members/consultants/map', 'search-index.json']) {
    assert.ok(built.read(`/fr/${from}`).includes('"/fr/members/consultants/northline"'), from);
  }
});

test('its structured data names the association, gives only exact positions, and keeps typed text as text', () => {
  const { name, memberOf, location } = dataOf('/members/consultants/northline');
  assert.deepEqual([name, memberOf['@type']], ['Northline Environmental', 'Organization']);
  assert.deepEqual(
    location.map(({ geo }) => geo.latitude),
    [43.65, 49.28],
  );
  assert.equal(dataOf('/members/consultants/birch').location[0].geo, undefined);
  assert.equal(dataOf('/members/consultants/hostile').name, `Z ${HOSTILE}`);
  assert.doesNotMatch(built.read('/members/consultants/hostile'), /<img src=x/);
});

test('every address that a firm has had leads to its page, and links follow it', async () => {
  for (const [from, to] of [
    ['/members/general-members/general-members', '/members/consultants/wanderer'],
    ['/members/consultants/general-members', '/members/consultants/wanderer'],
    ['/members/consultants/first-name', '/members/associates/by-hand'],
    ['/fr/members/consultants/first-name', '/fr/members/associates/by-hand'],
  ]) {
    assert.equal((await get(from)).headers.get('location'), to);
  }
  assert.match(
    built.read('/links'),
    /"\/members\/consultants\/wanderer">a.*"\/members\/consultants#member-wanderer">b.*"\/members\/general-members">c/,
  );
});

test('a lapsed firm’s addresses answer like any that never was, and point to the directory', async () => {
  for (const address of ['/members/associates/gone', '/members/consultants/gone']) {
    const response = await get(address);
    assert.deepEqual([response.status, await response.text()], [404, built.read('/404.html')]);
  }
  assert.match(built.read('/404.html'), /<main.*href="\/members".*<\/main>/s);
});

test('neither a file named map nor a redirect from a firm’s address stops the build', async () => {
  assert.match(built.read('/members/consultants/map_firm'), /<h1>Map Readers/);
  assert.match(built.read('/members/consultants/map'), /data-island="map"/);
  assert.equal((await get('/members/consultants/birch')).status, 200);
});

test('an edit to one firm renders no other firm’s page again', async (t) => {
  // A file that was saved a moment ago is always read again.
  const now = Date.now;
  t.mock.method(Date, 'now', () => now() + 3000);
  const options = buildOptions(makeContent({ ...manyMembers(20), ...BILINGUAL }));
  const memory = {};
  const before = new Set((await planSite(site, options, memory)).pages.map(({ notes }) => notes));
  writeFiles(options.contentDir, {
    'members/consultants/firm-7.yaml': firm('Seventh'),
    'members/consultants/firm-20.yaml': firm('Aaa'),
  });
  const fresh = (await planSite(site, options, memory)).pages.filter(({ notes }) => !before.has(notes));
  assert.deepEqual(
    fresh.map(({ route }) => route.path).filter((address) => address.includes('/firm-')),
    ['', '/fr'].flatMap((prefix) => [20, 7].map((number) => `${prefix}/members/consultants/firm-${number}`)),
  );
});
