import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import path from 'node:path';
import { slugify } from '../../runtime/shared/text/fold.ts';
import type { Image, ImageVariant } from '../../templates/kit/assets.ts';
import { forEachInParallel } from '../common/async.ts';
import { readEntry, saveEntry } from '../common/cache.ts';
import { type ContentFile, hashOf } from '../common/files.ts';
import type { Fault } from '../common/problems.ts';
import { isPictureName, publishedSizes, WEBP, WIDTHS } from './formats.ts';
import { inspectPicture, type PictureFacts, pictureSizeFault } from './inspect.ts';

export interface Picture {
  file: ContentFile;
  image: Image;
  /** Stands for the bytes, the settings and the encoder, so it names both the cache entry and the published files. */
  key: string;
  frames: number;
}

/** By content path, for every file that is named like a picture. */
export type Measurements = Map<string, Picture | Fault>;

interface Note extends PictureFacts {
  stamp: string | undefined;
  hash: string;
}

/** Raise this when a change to decoding or encoding alters the pixels. */
const PIPELINE_VERSION = 2;

function encoderVersion(): string {
  const sharpFolder = createRequire(import.meta.url)
    .resolve('sharp')
    .replace(/(.*[\\/]sharp)[\\/].*/, '$1');
  const { version } = JSON.parse(readFileSync(path.join(sharpFolder, 'package.json'), 'utf8'));
  return JSON.stringify([PIPELINE_VERSION, version, WIDTHS, WEBP]);
}

function pictureOf(file: ContentFile, note: Note, encoder: string): Picture {
  const key = hashOf(note.hash + encoder);
  const name = slugify(path.posix.parse(file.path).name).slice(0, 60) || 'photo';
  const variants = publishedSizes(note).map((size) => ({
    ...size,
    path: `/images/${name}-${key.slice(0, 12)}-${size.width}.webp`,
  }));
  return {
    file,
    key,
    frames: note.frames,
    image: { source: file.path, variants, largest: variants.at(-1) as ImageVariant },
  };
}

/** One picture that is not in the content yet. It has the key that it will have there. */
export async function measurePicture(file: ContentFile): Promise<Picture | Fault> {
  const oversize = pictureSizeFault(file.stats.size);
  if (oversize) return oversize;
  const bytes = await readFile(file.absolute);
  const facts = await inspectPicture(bytes);
  if ('message' in facts) return facts;
  return pictureOf(file, { ...facts, hash: hashOf(bytes), stamp: file.stamp }, encoderVersion());
}

function readNotes(file: string): Map<string, Note> {
  const notes: [string, Note][] = JSON.parse(readEntry(file)?.toString() ?? '[]');
  // An earlier version counted no frames, and measured drawings otherwise.
  return new Map(notes.filter(([, note]) => note.frames));
}

/** Hashes and measures every picture. Notes from the last run spare it reading the unchanged ones. */
export async function measurePictures(
  files: readonly ContentFile[],
  cacheDir: string,
  last: Measurements = new Map(),
): Promise<Measurements> {
  const pictures = files.filter((file) => last.has(file.path) || isPictureName(file.path));
  function unchanged(file: ContentFile): Picture | undefined {
    const known = last.get(file.path);
    return known && 'file' in known && known.file === file ? known : undefined;
  }
  if (pictures.length === last.size && pictures.every(unchanged)) return last;

  const notesFile = path.join(cacheDir, 'measurements.json');
  const earlier = readNotes(notesFile);
  const earlierByHash = new Map([...earlier.values()].map((note) => [note.hash, note]));
  const encoder = encoderVersion();
  const measurements: Measurements = new Map();
  const notes = new Map<string, Note>();
  let learnt = false;

  async function noteOn(file: ContentFile): Promise<Note | Fault> {
    const known = earlier.get(file.path);
    if (file.stamp && known?.stamp === file.stamp) return known;
    const oversize = pictureSizeFault(file.stats.size);
    if (oversize) return oversize;
    const bytes = await readFile(file.absolute);
    const hash = hashOf(bytes);
    const facts = earlierByHash.get(hash) ?? (await inspectPicture(bytes));
    if ('message' in facts) return facts;
    learnt = true;
    return { ...facts, hash, stamp: file.stamp };
  }

  await forEachInParallel(pictures, async (file) => {
    const note = await noteOn(file);
    if (!('message' in note)) notes.set(file.path, note);
    measurements.set(file.path, 'message' in note ? note : (unchanged(file) ?? pictureOf(file, note, encoder)));
  });
  if (learnt) saveEntry(notesFile, JSON.stringify([...notes]));
  return measurements;
}
