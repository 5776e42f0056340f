import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { filesUnder } from '../../generator/common/files.ts';
import { fingerprint } from '../support/fingerprint.ts';
import { makePhoto } from '../support/media.ts';
import { buildSite, makeContent, tempDir } from '../support/site.ts';

const contentDir = makeContent({
  'galleries/picnic/gallery.yaml': 'title: Picnic\ndate: 2025',
  'galleries/picnic/1.jpg': await makePhoto({ width: 900, height: 600 }),
});
const cacheDir = tempDir();
const sound = fingerprint((await buildSite({ contentDir, cacheDir })).outDir);

for (const [how, damage] of Object.entries({
  emptied: () => '',
  'cut short': (bytes) => bytes.subarray(0, bytes.length / 2),
  'garbled at the same length': (bytes) =>
    bytes.fill('7', bytes.length >> 1, Math.min((bytes.length >> 1) + 8, bytes.length)),
})) {
  test(`every cache entry that is ${how} is made again`, async () => {
    const entries = filesUnder(cacheDir).filter((file) => !file.endsWith('.seal'));
    for (const ending of ['.br', '.gz', '.webp', 'bundle.json', 'bundle.v8', 'measurements.json']) {
      assert.ok(
        entries.some((file) => file.endsWith(ending)),
        ending,
      );
    }
    for (const file of entries.map((each) => path.join(cacheDir, each)))
      writeFileSync(file, damage(readFileSync(file)));
    assert.deepEqual(fingerprint((await buildSite({ contentDir, cacheDir })).outDir), sound);
  });
}

test('a cache that was copied, with new file times, is still used', async () => {
  const copy = tempDir();
  cpSync(cacheDir, copy, { recursive: true });
  assert.equal((await buildSite({ contentDir, cacheDir: copy })).encoded, 0);
});
