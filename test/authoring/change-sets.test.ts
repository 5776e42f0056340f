import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { buildSync } from 'esbuild';
import { openAuthoring } from '../../generator/authoring/index.ts';
import { makeWhole } from '../../generator/authoring/journal.ts';
import { nameOf } from '../../generator/authoring/summaries.ts';
import { filesUnder } from '../../generator/common/files.ts';
import { packageRoot } from '../../generator/common/package-root.ts';
import { site } from '../../templates/site.tsx';
import { fileWith, folderWith, readText, snapshot } from '../staff/support.ts';
import { makePdf, makePhoto } from '../support/media.ts';
import { makeContent, SHARED_CACHE, TODAY, tempDir, writeFiles } from '../support/site.ts';

const PHOTOS = await Promise.all(['red', 'blue', 'green'].map((colour) => makePhoto({ colour })));
const page = (body = '') => `---\ntitle: A page\n---\n\n${body}\n`;
const FIRM = 'contacts:\n  - { company: Acme, city: Barrie, province: ON }\n';

function open(files = {}, contentDir = makeContent(files)) {
  const content = openAuthoring(site, { contentDir, cacheDir: SHARED_CACHE, today: () => TODAY });
  async function change(file, alter, more = {}) {
    const original = await content.read(file);
    const values = structuredClone(original.values);
    alter(values);
    return (await content.edit({ collection: original.collection, original, values, ...more })).changes;
  }
  async function mustApply(changes) {
    const { errors, conflicts } = await content.apply(await changes);
    assert.deepEqual([...errors, ...conflicts], []);
  }
  const create = async (edit) => (await content.edit(edit)).changes;
  return {
    content,
    contentDir,
    change,
    create,
    mustApply,
    under: (folder) => filesUnder(path.join(contentDir, folder)),
  };
}

test('every record of the frozen site opens as values, and saving it untouched changes nothing', async () => {
  const { content } = open({}, makeContent({}, { from: 'frozen' }));
  const records = [];
  for (const { path } of content.collections) records.push(...(await content.readAll(path)));
  assert.ok(records.length > 200);
  assert.deepEqual(
    records.filter(({ values }) => !values),
    [],
  );
  const edits = records.map(({ collection, values, file, base, text }) => ({
    collection,
    values: JSON.parse(JSON.stringify(values)),
    original: { file, base, text },
  }));
  assert.deepEqual(
    (await content.editAll(edits)).flatMap(({ changes }) => changes),
    [],
  );
  assert.deepEqual(
    (await content.load()).records.filter((record) => !nameOf(record)),
    [],
  );
});

test('a problem is reported by record and field, and nothing is written', async () => {
  const { content, contentDir, create } = open();
  const before = snapshot(contentDir);
  const contacts = [
    { company: 'A', city: 'B', province: 'ON' },
    { company: 'A', province: 'ON', phone: '12' },
  ];
  const changes = [
    ...(await create({ collection: 'members', group: 'consultants', values: { contacts } })),
    ...(await create({ collection: 'events', values: { title: 'Gala', date: '2027-01-02', link: '/no-such-page' } })),
  ];
  const { applied, errors } = await content.apply(changes);
  assert.equal(applied, false);
  assert.deepEqual(errors.map(({ file, path }) => `${file} ${path}`).sort(), [
    'events/2027-01-02-gala.md link',
    'members/consultants/a.yaml contacts.1.city',
    'members/consultants/a.yaml contacts.1.phone',
  ]);
  assert.deepEqual(snapshot(contentDir), before);
});

test('a problem that was already there elsewhere does not block, and one caused elsewhere does', async () => {
  const { content, change, mustApply } = open({
    'pages/old.md': page('[Gone](/gone) and [history](/history#top)'),
    'pages/history.md': page(),
    'minutes/bad.yaml': 'date: [',
  });
  await mustApply(change('pages/history.md', (values) => Object.assign(values, { body: 'Since 1990.' })));
  assert.deepEqual(await content.linksTo('pages/history.md'), ['pages/old.md']);
  const { base } = await content.read('pages/history.md');
  const { errors } = await content.apply(await content.remove([{ file: 'pages/history.md', base }]));
  assert.deepEqual(
    errors.map(({ file, message }) => [file, /\/history/.test(message)]),
    [['pages/old.md', true]],
  );
});

test('a broken settings file can be mended as text, though that uncovers an older broken link', async () => {
  const { content, contentDir, create, mustApply } = open({ 'pages/old.md': page('[Gone](/gone)') });
  const text = readText(contentDir, 'site.yaml');
  writeFiles(contentDir, { 'site.yaml': `${text}nmae: [` });
  const original = await content.read('site.yaml');
  assert.equal(original.values, undefined);
  await mustApply(create({ collection: 'site', original, text }));
});

test('of two people who started from one version, the second is told which file changed and overwrites nothing', async () => {
  const { content, contentDir, change } = open({ 'pages/history.md': page('Old.') });
  const [first, second] = await Promise.all(
    ['First.', 'Second.'].map((body) => change('pages/history.md', (values) => Object.assign(values, { body }))),
  );
  const [won, lost] = await Promise.all([content.apply(first), content.apply(second)]);
  assert.deepEqual([won.applied, lost.applied], [true, false]);
  assert.deepEqual(lost.conflicts, ['pages/history.md']);
  assert.equal(readText(contentDir, 'pages/history.md'), page('First.'));
});

test('a path that leaves the content folder, or is hidden in it, is refused', async () => {
  const { content, contentDir } = open();
  const outside = tempDir();
  symlinkSync(outside, path.join(contentDir, 'door'));
  for (const file of [
    '../x.md',
    '/tmp/x.md',
    'a/../../x',
    'a\\..\\x',
    '.git/config',
    'a//b',
    '',
    'a\0b',
    'door/x.md',
  ]) {
    await assert.rejects(content.apply([{ action: 'write', path: file, base: null, text: 'x' }]), /folder/, file);
  }
  assert.deepEqual(readdirSync(outside), []);
});

test('an upload is named after its record, replaces that record’s own file, and never another’s', async () => {
  const { contentDir, change, create, mustApply, under } = open({
    'minutes/2025-01-02.yaml': 'date: 2025-01-02\n',
    'minutes/2025-01-02.pdf': makePdf('Old'),
    'minutes/2025-03-04.pdf': makePdf('Stray'),
  });
  const uploads = { 'Scan.PDF': fileWith('x', makePdf('New')), 'unused.pdf': fileWith('y', makePdf()) };
  await mustApply(
    change('minutes/2025-01-02.yaml', (values) => Object.assign(values, { pdf: 'Scan.PDF' }), { uploads }),
  );
  assert.match(readText(contentDir, 'minutes/2025-01-02.pdf'), /New/);
  assert.equal(readText(contentDir, 'minutes/2025-01-02.yaml'), 'date: 2025-01-02\n');

  await mustApply(create({ collection: 'minutes', values: { date: 'March 4, 2025', pdf: 'Scan.PDF' }, uploads }));
  assert.match(readText(contentDir, 'minutes/2025-03-04.pdf'), /Stray/);
  await mustApply(change('minutes/2025-01-02.yaml', (values) => Object.assign(values, { date: '2025-01-03' })));
  assert.deepEqual(under('minutes'), [
    '2025-01-03.pdf',
    '2025-01-03.yaml',
    '2025-03-04-2.pdf',
    '2025-03-04.pdf',
    '2025-03-04.yaml',
  ]);
});

test('a picture in the text gets a free name, and goes when the text no longer shows it', async () => {
  const { contentDir, change, mustApply, under } = open({
    'pages/history.md': page(),
    'pages/other.md': page('![](chart.jpg)'),
    'pages/chart.jpg': PHOTOS[0],
  });
  const write = (body, more) => change('pages/history.md', (values) => Object.assign(values, { body }), more);
  await mustApply(write('![A chart](chart.jpg)', { uploads: { 'chart.jpg': fileWith('x', PHOTOS[1]) } }));
  assert.equal(readText(contentDir, 'pages/history.md'), page('![A chart](chart-2.jpg)'));
  await mustApply(write('![](chart.jpg)'));
  await mustApply(write('None.'));
  assert.deepEqual(
    under('pages').filter((file) => file.startsWith('chart')),
    ['chart.jpg'],
  );
});

test('an album lists only the photos that it must, and keeps one that arrived while it was open', async () => {
  const file = 'galleries/golf/gallery.yaml';
  const { content, contentDir, create, mustApply, under } = open({
    [file]: 'title: Golf\ndate: 2025\n',
    ...Object.fromEntries([1, 2, 10].map((name, index) => [`galleries/golf/${name}.jpg`, PHOTOS[index]])),
  });
  const original = await content.read(file);
  assert.deepEqual(original.values.photos, [{ file: '1.jpg' }, { file: '2.jpg' }, { file: '10.jpg' }]);
  writeFiles(contentDir, { 'galleries/golf/theirs.jpg': PHOTOS[0] });
  const photos = [{ file: '10.jpg', caption: 'The cup' }, { file: '2.jpg' }, { file: 'new.jpg' }];
  const uploads = { 'new.jpg': fileWith('x', PHOTOS[0]) };
  await mustApply(create({ collection: 'galleries', original, values: { ...original.values, photos }, uploads }));
  assert.equal(
    readText(contentDir, file),
    'title: Golf\ndate: 2025\nphotos:\n  - file: 10.jpg\n    caption: The cup\n',
  );
  assert.deepEqual(under('galleries/golf'), ['10.jpg', '2.jpg', 'gallery.yaml', 'new.jpg', 'theirs.jpg']);

  const copy = await content.duplicate(file);
  await mustApply(create({ ...copy, values: { ...copy.values, date: '2026' } }));
  await mustApply(content.remove([await content.read(file)]));
  assert.deepEqual(readdirSync(path.join(contentDir, 'galleries')), ['2026-golf']);
  assert.equal(under('galleries').length, 5);
});

test('a record that changes category takes its logo along', async () => {
  const { change, mustApply, under } = open({
    'members/consultants/acme.yaml': `${FIRM}logo: Logo.jpg\n`,
    'members/consultants/logo.jpg': PHOTOS[0],
  });
  await mustApply(change('members/consultants/acme.yaml', () => {}, { group: 'associates' }));
  assert.deepEqual(under('members'), ['associates/acme.yaml', 'associates/logo.jpg']);
});

test('the files are put back when the last step fails', async () => {
  const { content, contentDir, change } = open({ 'members/consultants/acme.yaml': FIRM });
  const before = snapshot(contentDir);
  const changes = await change('members/consultants/acme.yaml', () => {}, { group: 'associates' });
  await assert.rejects(content.apply(changes, { settle: () => Promise.reject(new Error('No commit')) }), /No commit/);
  assert.deepEqual(snapshot(contentDir), before);
});

test('killed at any point, a change set ends up whole or absent, and its last step is not lost', async () => {
  const writer = path.join(tempDir(), 'writer.cjs');
  const entryPoints = [path.join(packageRoot, 'test/authoring/killed-writer.ts')];
  buildSync({ entryPoints, bundle: true, platform: 'node', outfile: writer });
  const [before, after] = [
    { 'a.md': 'old', 'gone/b.md': 'b' },
    { 'a.md': 'new', 'made/c.md': 'c' },
  ];
  const steps = JSON.stringify([
    { path: 'a.md', source: { text: 'new' } },
    { path: 'gone/b.md', source: null },
    { path: 'made/c.md', source: { absolute: fileWith('c', 'c') } },
  ]);
  for (const [ending, ...moments] of [
    ['works', 1, 2, 3, 4, 5, 6],
    ['fails', 6, 7, 8],
  ]) {
    for (const nth of moments) {
      const contentDir = folderWith(before);
      assert.equal(spawnSync(process.execPath, [writer, contentDir, steps, nth, ending]).signal, 'SIGKILL');
      const notes = [];
      // A build comes first every other time, and must leave the last step to the admin.
      if (nth % 2 === 1) await makeWhole(contentDir);
      await open({}, contentDir).content.recover(async (_, note) => notes.push(note));
      const isWhole = ending === 'works' && nth > 1;
      assert.deepEqual(snapshot(contentDir), isWhole ? after : before, `${ending} ${nth}`);
      assert.deepEqual(notes, isWhole && nth < 6 ? ['Dana'] : []);
      assert.ok(!existsSync(path.join(contentDir, '.change')));
    }
  }
});

test('a new form never takes the key of what firms send, and one made by hand with it is warned of', async () => {
  const { content, create, mustApply } = open({
    'forms/listing-changes.yaml': 'title: Changes\nfields:\n  - label: Name\n',
  });
  await mustApply(create({ collection: 'forms', values: { title: 'Member documents', fields: [{ label: 'Name' }] } }));
  assert.equal((await content.read('forms/member-documents.yaml')).values.key, 'member-documents-2');

  const problems = (await content.load()).problems.filter(({ file }) => file.startsWith('forms/'));
  assert.deepEqual(
    problems.map(({ severity, file }) => [severity, file]),
    [['warning', 'forms/listing-changes.yaml']],
  );
  assert.match(problems[0].message, /members send .* "listing-changes"/);
});
