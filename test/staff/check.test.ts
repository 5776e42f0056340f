import assert from 'node:assert/strict';
import path from 'node:path';
import { test } from 'node:test';
import { requiredSlugs } from '../../generator/content/collection-rules.ts';
import { loadContent } from '../../generator/content/load.ts';
import { collections } from '../../templates/collections/index.ts';
import { runCli } from '../support/cli.ts';
import { makePdf, makePhoto } from '../support/media.ts';
import { buildOptions, buildSite, makeContent, SHARED_CACHE, writeFiles } from '../support/site.ts';
import { fileWith, phonePhoto, readText, run } from './support.ts';

test('in GitHub Actions, each problem is an annotation on its file and line', async () => {
  const content = makeContent({
    'minutes/a, b.yaml': '\ndate: 100%\n',
    'minutes/a, b.pdf': makePdf(),
    'stray.txt': 'x',
  });
  const summary = fileWith('summary.md', '');
  const env = { GITHUB_ACTIONS: 'true', GITHUB_STEP_SUMMARY: summary };
  const { status, stdout } = await runCli(['check', '--cache', SHARED_CACHE], { cwd: path.dirname(content), env });
  assert.equal(status, 1);
  assert.match(
    stdout,
    /^::error file=content\/minutes\/a%2C b\.yaml,line=2,title=date::"100%25" is not a date\.%0AType it/m,
  );
  assert.match(stdout, /^::warning file=content\/stray\.txt,line=1::Nothing reads/m);
  assert.match(readText(summary, ''), /^ {4}content\/minutes\/a, b\.yaml:2 {2}date: /m);
  assert.doesNotMatch((await run(content, 'check')).output, /^::/m);
});

test('location data and very large files are warnings, not errors', async () => {
  const content = makeContent({
    'galleries/day/gallery.yaml': 'title: Day\ndate: 2025\n',
    'galleries/day/located.jpg': await phonePhoto(),
    'galleries/day/turned.jpg': await makePhoto({ orientation: 6 }),
    'minutes/2025-01-02.yaml': 'date: 2025-01-02\n',
    'minutes/2025-01-02.pdf': makePdf('x'.repeat(11 * 1024 * 1024)),
  });
  const { status, output } = await run(content, 'check');
  assert.equal(status, 0);
  assert.match(output, /located\.jpg {2}warning: This photo holds GPS data/);
  assert.match(output, /2025-01-02\.pdf {2}warning: This file is very large: 11 MB/);
  assert.match(output, /^2 warnings\.$/m);
});

test('the way to launch: samples are listed, removed or rewritten, and what is left builds', async () => {
  const content = makeContent({}, { from: 'frozen' });
  const first = await run(content, 'check', '--launch');
  assert.equal(first.status, 1);
  assert.match(first.output, /members\/consultants\/ {2}27 samples\n {2}\S+\.yaml$/m);
  assert.match(first.output, /galleries\/ {2}33 samples\n {2}2005-eacc-golf-tournament$/m);
  assert.match(first.output, /^ {2}privacy\.md {2}\(the site needs this one/m);

  const { records } = await loadContent(collections, buildOptions(content));
  for (const { entry, collection, slug, file, files } of records.filter(({ entry }) => entry.sample)) {
    const beside = files.filter((other) => path.dirname(other.path) === path.dirname(file.path));
    const changes = requiredSlugs(collection).includes(slug)
      ? [[entry.source, readText(content, entry.source).replace(/^sample: true\n/m, '')]]
      : [file, ...beside].map((each) => [each.path, null]);
    writeFiles(content, Object.fromEntries(changes));
  }
  const { problems, read } = await buildSite({ contentDir: content });
  assert.deepEqual(problems, []);
  const emptied = [
    '/members/consultants',
    '/members/consultants/map',
    '/photos',
    '/guidelines',
    '/board-meeting-minutes',
    '/board-of-directors',
    '/committee',
    '/documents',
    '/news-events',
    '/radon-certified-members',
    '/job-postings',
  ];
  assert.deepEqual(
    emptied.filter((page) => !read(page).includes('class="empty-state')),
    [],
  );

  const second = await run(content, 'check', '--launch');
  assert.equal(second.status, 1);
  assert.match(second.output, /site\.yaml:\d+ {2}phone: "905-555-0100" is a placeholder/);
  assert.match(second.output, /0 sample records and 7 placeholder settings remain/);

  const real = readText(content, 'site.yaml')
    .replace(/example/gi, 'own-name')
    .replace('555-0100', '555-7000')
    .replace('0A0', '1B2');
  writeFiles(content, { 'site.yaml': `${real}firebase: { apiKey: a, projectId: b, emulator: "trials:8080" }\n` });
  assert.match((await run(content, 'check', '--launch')).output, /emulator: An emulator is for trials only/);

  writeFiles(content, { 'site.yaml': real });
  const last = await run(content, 'check', '--launch');
  assert.match(last.output, /^Checked \d+ records: ready to launch\.$/);
  assert.equal(last.status, 0);
});
