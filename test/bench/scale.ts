import { rmSync } from 'node:fs';
import path from 'node:path';
import sharp from 'sharp';
import { commitContent } from '../support/git.ts';
import { tempDir } from '../support/temp.ts';
import { timePreview, withAdminIn } from './admin.ts';
import { timeSaves } from './preview.ts';
import { writeScaledContent } from './scaled-content.ts';
import { timeBuild } from './timing.ts';

/** Twelve megapixels of blurred noise, which costs about what a phone's photo does. */
async function phonePhoto() {
  const noise = { type: 'gaussian', mean: 128, sigma: 40 };
  const small = await sharp({ create: { width: 500, height: 375, channels: 3, noise } })
    .png()
    .toBuffer();
  return sharp(small).resize(4032, 3024).jpeg({ quality: 85 }).toBuffer();
}

export async function measure() {
  const photo = await phonePhoto();
  const rows = [];
  for (const times of [1, 10]) {
    // Bytes after a JPEG's end make it a different file to the cache.
    const photoAt = (n) => Buffer.concat([photo, Buffer.from(String(n))]);
    const cwd = tempDir();
    const contentDir = writeScaledContent(path.join(cwd, 'content'), times, photoAt);
    const cold = await timeBuild(contentDir);
    rows.push(
      { name: `${times}×: cold build (${cold.photos} pictures)`, value: cold.seconds, unit: 's' },
      { name: `${times}×: peak memory`, value: cold.mebibytes, unit: 'MiB' },
      { name: `${times}×: dev server, save to paint`, value: (await timeSaves(contentDir)).painted, unit: 'ms' },
    );
    commitContent(cwd);
    await withAdminIn(cwd, async (running) => {
      rows.push({
        name: `${times}×: admin, saved edit to painted preview`,
        value: await timePreview(running),
        unit: 'ms',
      });
    });
    rmSync(cwd, { recursive: true });
  }
  return rows;
}
