import { readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { forEachInParallel } from '../common/async.ts';
import { hasEntry, saveEntry } from '../common/cache.ts';
import { error, type Fault, type Problem } from '../common/problems.ts';
import { startProgress } from '../common/progress.ts';
import { stampOf } from '../common/stamps.js';
import { decodePicture, type Pixels, pipelineOf, pixelsOf } from './decode.ts';
import { type Size, WEBP } from './formats.ts';
import { DAMAGED } from './inspect.ts';
import type { Picture } from './measure.ts';

export function cachedVariant(cacheDir: string, { key }: Picture, { width }: Size): string {
  return [cacheDir, 'images', `${key}-${width}.webp`].join(path.sep);
}

export function isCached(cacheDir: string, picture: Picture): boolean {
  return picture.image.variants.every((size) => hasEntry(cachedVariant(cacheDir, picture, size)));
}

async function decode({ file }: Picture, { width, height }: Size): Promise<Pixels | Fault> {
  const bytes = await readFile(file.absolute);
  // Other bytes under the measured key would stay in the cache for good.
  if (stampOf(await stat(file.absolute)) !== stampOf(file.stats)) {
    return { message: 'This picture changed while the site was being built.', hint: 'Run the command again.' };
  }
  return decodePicture(bytes, { width, height }).catch(() => DAMAGED);
}

/** Decodes once, at the largest size, and makes each smaller one from the one before. */
export async function encodePicture(cacheDir: string, picture: Picture): Promise<Fault | undefined> {
  let pixels = await decode(picture, picture.image.largest);
  if ('hint' in pixels) return pixels;
  for (const { width, height } of [...picture.image.variants].reverse()) {
    if (width < pixels.raw.width) {
      pixels = await pixelsOf((await pipelineOf(pixels)).resize({ width, height, fit: 'fill' }));
    }
    const webp = await (await pipelineOf(pixels)).webp(WEBP).toBuffer();
    saveEntry(cachedVariant(cacheDir, picture, { width, height }), webp);
  }
  return undefined;
}

async function eachUncached(
  label: string,
  cacheDir: string,
  pictures: readonly Picture[],
  work: (picture: Picture) => Promise<Fault | undefined>,
): Promise<{ count: number; problems: Problem[] }> {
  const different = new Map(pictures.map((picture) => [picture.key, picture]));
  const uncached = [...different.values()].filter((picture) => !isCached(cacheDir, picture));
  const faults = new Map<string, Fault | undefined>();
  const progress = startProgress(label, uncached.length);
  await forEachInParallel(uncached, async (picture) => {
    faults.set(picture.key, await work(picture));
    progress.step();
  }).finally(progress.finish);
  const problems = pictures.flatMap(({ key, file }) => {
    const fault = faults.get(key);
    return fault ? [error({ file: file.path }, fault)] : [];
  });
  return { count: uncached.length, problems };
}

/** Fills the cache. Each picture is saved as it finishes, so an interrupted build loses none. */
export function encodePictures(
  cacheDir: string,
  pictures: readonly Picture[],
): Promise<{ count: number; problems: Problem[] }> {
  return eachUncached('Resizing photos', cacheDir, pictures, (picture) => encodePicture(cacheDir, picture));
}

/** Finds the damage that only decoding shows, at a fraction of the cost of encoding. */
export async function findDamagedPictures(cacheDir: string, pictures: readonly Picture[]): Promise<Problem[]> {
  const { problems } = await eachUncached('Checking photos', cacheDir, pictures, async (picture) => {
    const pixels = await decode(picture, picture.image.variants[0] ?? picture.image.largest);
    return 'hint' in pixels ? pixels : undefined;
  });
  return problems;
}
