import assert from 'node:assert/strict';
import path from 'node:path';
import { test } from 'node:test';
import { runCli } from '../support/cli.ts';
import { makePdf, makePhoto } from '../support/media.ts';
import { makeContent, SHARED_CACHE } from '../support/site.ts';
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
