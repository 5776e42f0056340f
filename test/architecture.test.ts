import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import path from 'node:path';
import { test } from 'node:test';
import { filesUnder } from '../generator/files.ts';
import { packageRoot } from '../generator/package-root.ts';

const sources = ['generator', 'templates', 'runtime']
  .flatMap((folder) => filesUnder(path.join(packageRoot, folder)).map((file) => `${folder}/${file}`))
  .filter((file) => /\.(tsx?|js)$/.test(file))
  .map((file) => {
    const text = readFileSync(path.join(packageRoot, file), 'utf8');
    const imports = [...text.matchAll(/(?:\bfrom |\bimport\(?\s?)'([^']+)'/g)].map(([, name]) =>
      name.startsWith('.') ? path.posix.join(path.posix.dirname(file), name) : name,
    );
    return { file, text, imports };
  });

function under(folder) {
  const found = sources.filter(({ file }) => file.startsWith(folder));
  assert.ok(
    found.some(({ imports }) => imports.length > 0),
    `no imports were found in ${folder}`,
  );
  return found;
}

const matching = (pattern) => (name) => pattern.test(name);

for (const [rule, folder, isForbidden] of [
  ['templates do not know the generator', 'templates/', matching(/^generator\//)],
  ['templates do no I/O', 'templates/', (name) => isBuiltin(name) || name.startsWith('runtime/server/')],
  ['the runtime knows neither the templates nor the generator', 'runtime/', matching(/^(generator|templates)\//)],
  ['the server needs neither sharp nor esbuild', 'runtime/', matching(/^(sharp|esbuild)/)],
  [
    'shared logic has no Node and no DOM',
    'runtime/shared/',
    (name) => isBuiltin(name) || /^(react|runtime\/(?!shared))/.test(name),
  ],
  ['the shell script has no React', 'runtime/browser/', matching(/^react/)],
  ['islands have no server code', 'runtime/islands/', (name) => isBuiltin(name) || /^(runtime\/server|zod)/.test(name)],
  ['the content engine knows no particular collection', 'generator/content/', matching(/^templates\/(?!kit\/)/)],
]) {
  test(rule, () => {
    assert.deepEqual(
      under(folder).flatMap(({ file, imports }) => imports.filter(isForbidden).map((name) => `${file}: ${name}`)),
      [],
    );
  });
}

test('templates read neither the clock nor the environment', () => {
  const impure = under('templates/').filter(({ text }) =>
    /Date\.now\(|new Date\(\)|process\.env|Math\.random/.test(text),
  );
  assert.deepEqual(
    impure.map(({ file }) => file),
    [],
  );
});
