import { rmSync } from 'node:fs';
import path from 'node:path';
import sharp from 'sharp';
import { MEMBER_CATEGORIES } from '../../templates/collections/members.ts';
import { makePdf } from '../support/media.ts';
import { writeFiles } from '../support/temp.ts';
import { copyOfContent } from './real-site.ts';
import { timeBuild, timeRebuild } from './timing.ts';

/** Twelve megapixels of blurred noise, which costs about what a phone's photo does. */
async function phonePhoto() {
  const noise = { type: 'gaussian', mean: 128, sigma: 40 };
  const small = await sharp({ create: { width: 500, height: 375, channels: 3, noise } })
    .png()
    .toBuffer();
  return sharp(small).resize(4032, 3024).jpeg({ quality: 85 }).toBuffer();
}

/** The site with 98 members, 26 minutes, and 33 galleries of 4 photos, all `times` over. */
function contentAtScale(times, photo) {
  const contentDir = copyOfContent();
  const add = (count, files) => Array.from({ length: count * times }, (_, n) => writeFiles(contentDir, files(n)));
  writeFiles(contentDir, { members: null, minutes: null, galleries: null });
  add(98, (n) => ({
    [`members/${MEMBER_CATEGORIES[n % 4]}/firm-${n}.yaml`]:
      `contacts:\n  - { company: Firm ${n}, name: Dana Example, phone: 416-555-0100, email: firm${n}@example.com, ` +
      `address: ${n} Main St, city: Toronto, province: ON, latitude: 43.${n}, longitude: -79.${n} }\n` +
      `profile:\n  - ${'A sample sentence about the firm. '.repeat(12)}`,
  }));
  add(26, (n) => {
    const date = new Date(Date.UTC(2025, 5 - n, 15)).toISOString().slice(0, 10);
    return { [`minutes/${date}.yaml`]: `date: ${date}`, [`minutes/${date}.pdf`]: makePdf(date) };
  });
  add(33, (n) => ({ [`galleries/event-${n}/gallery.yaml`]: `title: Event ${n}\ndate: ${2025 - (n % 20)}` }));
  // Bytes after a JPEG's end make it a different file to the cache.
  add(132, (n) => ({ [`galleries/event-${n >> 2}/${n}.jpg`]: Buffer.concat([photo, Buffer.from(String(n))]) }));
  return contentDir;
}

export async function measure() {
  const photo = await phonePhoto();
  const rows = [];
  for (const times of [1, 10]) {
    const contentDir = contentAtScale(times, photo);
    const cold = await timeBuild(contentDir);
    rows.push(
      { name: `${times}×: cold build (${cold.photos} pictures)`, value: cold.seconds, unit: 's' },
      { name: `${times}×: peak memory`, value: cold.mebibytes, unit: 'MiB' },
      { name: `${times}×: rebuild after one minutes file`, value: await timeRebuild(contentDir), unit: 's' },
    );
    rmSync(path.dirname(contentDir), { recursive: true });
  }
  return rows;
}
