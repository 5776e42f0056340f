import { readFileSync } from 'node:fs';
import path from 'node:path';
import { mock } from 'node:test';
import sharp from 'sharp';
import { main } from '../../generator/commands/cli.ts';
import { filesUnder } from '../../generator/common/files.ts';
import { makePhoto } from '../support/media.ts';
import { SHARED_CACHE, tempDir, writeFiles } from '../support/site.ts';

/** Runs a command on a content folder without the cost of a process. `output` is all that it printed. */
export async function run(contentDir, ...args) {
  // The suite itself may be running in GitHub Actions, where made-up problems must not become annotations.
  process.env.GITHUB_ACTIONS = '';
  const lines = [];
  const mocks = ['log', 'error'].map((name) => mock.method(console, name, (text) => lines.push(text?.stack ?? text)));
  try {
    const status = await main([...args, '--content', contentDir, '--cache', SHARED_CACHE]);
    return { status, output: lines.join('\n') };
  } finally {
    for (const each of mocks) each.mock.restore();
  }
}

export function folderWith(files) {
  const folder = tempDir();
  writeFiles(folder, files);
  return folder;
}

export function fileWith(name, data) {
  return path.join(folderWith({ [name]: data }), name);
}

export function readText(folder, file) {
  return readFileSync(path.join(folder, file), 'utf8');
}

/** Every file's bytes, to show that nothing changed. */
export function snapshot(folder) {
  return Object.fromEntries(filesUnder(folder).map((file) => [file, readFileSync(path.join(folder, file), 'latin1')]));
}

/** A JPEG that says when and where it was taken. Late in the evening, so that a time zone would move the day. */
export async function phonePhoto({ taken = '2025:06:14 23:30:00', orientation = 1, ...look } = {}) {
  const position = {
    GPSLatitudeRef: 'N',
    GPSLatitude: '43/1 39/1 0/1',
    GPSLongitudeRef: 'W',
    GPSLongitude: '79/1 23/1 0/1',
  };
  return sharp(await makePhoto(look))
    .withMetadata({ orientation })
    .withExif({ IFD2: { DateTimeOriginal: taken }, IFD3: position })
    .toBuffer();
}
