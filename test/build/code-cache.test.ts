import assert from 'node:assert/strict';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { requireWithBytecode } from '../../generator/startup/code-cache.js';
import { tempDir } from '../support/temp.ts';

function startProgram(cacheName = 'bytecode') {
  const folder = tempDir();
  const [file, cacheFile] = [path.join(folder, 'program.cjs'), path.join(folder, cacheName)];
  function run(answer) {
    writeFileSync(file, `module.exports.answer = () => '${answer}';`);
    const { exports, save } = requireWithBytecode(file, cacheFile);
    const result = exports.answer();
    save();
    return result;
  }
  return { run, cacheFile };
}

test('bytecode is saved once, and then used', () => {
  const { run, cacheFile } = startProgram();
  run('one');
  const saved = statSync(cacheFile, { bigint: true }).mtimeNs;
  assert.equal(run('one'), 'one');
  assert.equal(statSync(cacheFile, { bigint: true }).mtimeNs, saved);
});

test('an edit that keeps the program’s length is noticed', () => {
  const { run } = startProgram();
  assert.deepEqual([run('one'), run('two')], ['one', 'two']);
});

test('damaged bytecode is not run, and is replaced', () => {
  const { run, cacheFile } = startProgram();
  run('one');
  const bytecode = readFileSync(cacheFile);
  bytecode.write('bad', bytecode.indexOf('one'));
  writeFileSync(cacheFile, bytecode);
  assert.equal(run('one'), 'one');
  assert.ok(!readFileSync(cacheFile).includes('bad'));
});

test('the program runs where nothing can be saved', () => {
  assert.equal(startProgram('no-such-folder/bytecode').run('one'), 'one');
});
