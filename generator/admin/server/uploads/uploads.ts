import { fork } from 'node:child_process';
import { createHash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, utimesSync } from 'node:fs';
import { open, readFile, rename, rm, statfs, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import type { Request } from 'express';
import pLimit from 'p-limit';
import { slugify } from '../../../../runtime/shared/text/fold.ts';
import { masterOf, masterSize } from '../../../authoring/master.ts';
import { writeAtomically } from '../../../common/files.ts';
import { packageRoot } from '../../../common/package-root.ts';
import type { Fault } from '../../../common/problems.ts';
import { DOCUMENT_ENDINGS, documentFault } from '../../../content/documents.ts';
import { type ContentFile, contentFile } from '../../../content/tree.ts';
import { encodePicture } from '../../../images/encode.ts';
import { isPictureName, PICTURE_ENDINGS } from '../../../images/formats.ts';
import { cameraFacts, DAMAGED, headersOf, inspectPicture } from '../../../images/inspect.ts';
import { measurePicture, type Picture } from '../../../images/measure.ts';
import type { Upload, UploadLimits } from '../../api/records.ts';
import type { AdminOptions } from '../checkout.ts';
import { adminFolder } from '../database.ts';
import { Refused } from '../refused.ts';

// Makes a file that has arrived fit for `content/`, in place, or refuses it.

const SECONDS = 4;

const TOO_SLOW: Fault = {
  message: `This drawing takes more than ${SECONDS} seconds to draw, the limit. Blurs and other effects are the usual cause.`,
  hint: 'Export it as a PNG, and use that.',
};

/** An SVG becomes a PNG, since a few lines of one can take hours to draw. Any other picture stays as it is. */
async function withDrawingDrawn(bytes: Buffer): Promise<Buffer | Fault> {
  const facts = await inspectPicture(bytes);
  if ('hint' in facts) return facts;
  if ((await headersOf(bytes))?.format !== 'svg') return bytes;

  const script = path.join(packageRoot, 'generator/admin/server/uploads/draw-svg.js');
  const child = fork(script, { execArgv: [], serialization: 'advanced', stdio: ['ignore', 'ignore', 'ignore', 'ipc'] });
  const ended = once(child, 'exit').then(([, signal]) => (signal === 'SIGKILL' ? TOO_SLOW : DAMAGED));
  const answer = (): Promise<Buffer | Fault> => Promise.race([ended, once(child, 'message').then(([sent]) => sent)]);
  // The time counts from when it is ready, as starting can be slow on a busy machine.
  await answer();
  const timer = setTimeout(() => child.kill('SIGKILL'), SECONDS * 1000);
  child.send({ bytes, ...masterSize(facts) }, () => {});
  return answer().finally(() => {
    clearTimeout(timer);
    child.kill();
  });
}

export interface Prepared {
  /** With its dot. */
  ending: string;
  takenOn?: string | undefined;
}

const refusal = ({ message, hint }: Fault): Refused => new Refused(422, `${message} ${hint}`);

/** Its sizes for the site are made now, while later photos are still arriving, and from the bytes that git will hold. */
async function preparePhoto(arrived: string, cacheDir: string): Promise<Prepared> {
  const [bytes, { day }] = await Promise.all([readFile(arrived).then(withDrawingDrawn), cameraFacts(arrived)]);
  const master = 'hint' in bytes ? bytes : await masterOf(bytes);
  if ('hint' in master) throw refusal(master);
  await writeFile(arrived, master.data, { flush: true });
  const picture = await measurePicture(contentFile(`photo.${master.ending}`, arrived));
  const fault = 'hint' in picture ? picture : await encodePicture(cacheDir, picture);
  if (fault) throw refusal(fault);
  return { ending: `.${master.ending}`, takenOn: day };
}

async function prepareDocument(arrived: string, ending: string): Promise<Prepared> {
  const fault = documentFault(contentFile(`document${ending}`, arrived));
  if (fault) throw refusal(fault);
  const handle = await open(arrived, 'r+');
  await handle.sync().finally(() => handle.close());
  return { ending };
}

/** Left free, so that an upload never takes the room that submissions and typing need. */
const SPARE_BYTES = 10e6;

/** Streams a request's body into a file, and resolves to its SHA-256. One that is too large is refused unread. */
export async function receiveFile(request: Request, length: number, file: string, limit: number): Promise<string> {
  if (length === 0) throw new Refused(422, 'This file is empty. If it is kept online, download it first.');
  if (length > limit) {
    const [size, most] = [length, limit].map((bytes) => Math.ceil(bytes / 1e6));
    throw new Refused(413, `This file is ${size} MB, and the limit is ${most} MB. Save a smaller copy.`);
  }
  const { bavail, bsize } = await statfs(path.dirname(file));
  if (bavail * bsize < length + SPARE_BYTES) throw Object.assign(new Error(`No room for ${file}`), { code: 'ENOSPC' });
  const hash = createHash('sha256');
  const handle = await open(file, 'w');
  try {
    // A failed write must not destroy the request, or its sender would never hear why.
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      hash.update(chunk);
      await handle.appendFile(chunk);
    }
  } finally {
    request.resume();
    await handle.close();
  }
  return hash.digest('hex');
}

/** Files that are ready for `content/` and not yet in it, each under the hash of what its sender had. */
export interface Uploads {
  receive(hash: string, name: string, request: Request, length: number): Promise<Upload>;
  find(hash: string, name: string): Upload | undefined;
  /** The prepared file's path. */
  fileOf(hash: string): string | undefined;
  open(hash: string): Promise<Picture | ContentFile | undefined>;
  /** Takes a copy of a file that is in `content/` already, and returns its hash. */
  adopt(file: string): string;
}

export const LIMITS: UploadLimits = {
  imageBytes: 50e6,
  documentBytes: 50e6,
  filesPerRecord: 500,
  imageEndings: PICTURE_ENDINGS.map((ending) => `.${ending}`),
  documentEndings: DOCUMENT_ENDINGS.map((ending) => `.${ending}`),
};

const UNUSED_FOR_MS = 7 * 24 * 3600_000;

export function openUploads({ dataDir, cacheDir }: AdminOptions, inUse: () => Set<string>): Uploads {
  const folder = path.join(adminFolder(dataDir), 'uploads');
  mkdirSync(folder, { recursive: true });
  // A photo takes a core and 100 MB, however many the browser sends at once.
  const whenFree = pLimit(availableParallelism() + 1);
  let sweptAt = 0;

  const stored = (hash: string, ending: string): string => path.join(folder, hash + ending);

  /** A note is written after the file that it describes, so an upload that has one is whole. */
  function noteOn(hash: string): Prepared | undefined {
    const text = existsSync(stored(hash, '.json')) && readFileSync(stored(hash, '.json'), 'utf8');
    const note: Prepared | undefined = text ? JSON.parse(text) : undefined;
    return note && existsSync(stored(hash, note.ending)) ? note : undefined;
  }

  function sweep(): void {
    if (Date.now() - sweptAt < UNUSED_FOR_MS / 7) return;
    sweptAt = Date.now();
    const wanted = inUse();
    for (const name of readdirSync(folder).filter((each) => !wanted.has(path.parse(each).name))) {
      const file = path.join(folder, name);
      const dated = statSync(stored(path.parse(name).name, '.json'), { throwIfNoEntry: false }) ?? statSync(file);
      if (sweptAt - dated.mtimeMs > UNUSED_FOR_MS) rmSync(file);
    }
  }

  function fileOf(hash: string): string | undefined {
    const note = noteOn(hash);
    return note && stored(hash, note.ending);
  }

  function find(hash: string, typedName: string): Upload | undefined {
    const note = noteOn(hash);
    if (!note) return undefined;
    const name = (slugify(path.parse(typedName).name).slice(-80) || 'file') + note.ending;
    const [url, isImage] = [`/files/uploads/${hash}/${name}`, isPictureName(name)];
    const { size: bytes } = statSync(stored(hash, note.ending));
    // Somebody wants it again, so its week starts again.
    utimesSync(stored(hash, '.json'), new Date(), new Date());
    const thumbnail = isImage ? `${url}?size=small` : undefined;
    return { hash, takenOn: note.takenOn, file: { name, kind: isImage ? 'image' : 'document', bytes, url, thumbnail } };
  }

  return {
    find,
    fileOf,
    async receive(hash, name, request, length) {
      const [ending, isImage] = [path.extname(name).toLowerCase(), isPictureName(name)];
      if (!isImage && !LIMITS.documentEndings.includes(ending)) {
        throw new Refused(
          415,
          `This kind of file cannot go on the site. Use a photo, or one of: ${DOCUMENT_ENDINGS.join(', ')}.`,
        );
      }
      sweep();
      const arrived = stored(randomUUID(), '.partial');
      try {
        const limit = isImage ? LIMITS.imageBytes : LIMITS.documentBytes;
        if ((await receiveFile(request, length, arrived, limit)) !== hash) {
          throw new Refused(400, 'The file changed on its way here. Send it again.');
        }
        if (!noteOn(hash)) {
          const note = await (isImage
            ? whenFree(() => preparePhoto(arrived, cacheDir))
            : prepareDocument(arrived, ending));
          await rename(arrived, stored(hash, note.ending));
          writeAtomically(stored(hash, '.json'), JSON.stringify(note));
        }
        return find(hash, name) as Upload;
      } finally {
        await rm(arrived, { force: true });
      }
    },
    async open(hash) {
      const file = fileOf(hash);
      const found = file === undefined ? undefined : contentFile(path.basename(file), file);
      const picture = found && isPictureName(found.path) ? await measurePicture(found) : found;
      return picture && 'hint' in picture ? undefined : picture;
    },
    adopt(file) {
      const bytes = readFileSync(file);
      const hash = createHash('sha256').update('copy').update(bytes).digest('hex');
      const note: Prepared = { ending: path.extname(file).toLowerCase() };
      writeAtomically(stored(hash, note.ending), bytes);
      writeAtomically(stored(hash, '.json'), JSON.stringify(note));
      return hash;
    },
  };
}
