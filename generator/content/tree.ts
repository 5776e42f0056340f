import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { compareNatural } from '../../runtime/shared/text/fold.ts';
import { remembered, sameItems } from '../../templates/kit/remembered.ts';
import { type ContentFile, hashOf, isWithin } from '../common/files.ts';
import { error, type Fault, type Problem } from '../common/problems.ts';
import { settledStampOf } from '../common/stamps.js';
import { LIMITS, overLimit } from './limits.ts';

export type { ContentFile };

export interface ContentTree {
  /** In natural order. */
  files: ContentFile[];
  /** Ignores letter case and Unicode form, so that every operating system finds the same file. */
  find(relativePath: string): ContentFile | undefined;
  /** The files directly in a folder. */
  inFolder(folder: string): ContentFile[];
  problems: Problem[];
  /** By folder, for the next scan. */
  listings: Listings;
}

interface Listed {
  path: string;
  absolute: string;
  kind: 'file' | 'folder' | 'link' | 'other';
  fault: Fault | undefined;
  /** As it was last seen. */
  file?: ContentFile;
}

type Listings = ReadonlyMap<string, { stamp: string | undefined; entries: Listed[] }>;

/** What operating systems and Office leave behind. */
const LITTER = /^(\..*|~\$.*|.*~|thumbs\.db|ehthumbs\.db|desktop\.ini|__macosx|icon\r)$/i;

export function isLitter(name: string): boolean {
  return LITTER.test(name);
}

/** It is the `earlier` object, if the file is unchanged. */
export function contentFile(relativePath: string, absolute: string, earlier?: ContentFile): ContentFile {
  const stats = statSync(absolute);
  const { size, mtimeMs, ctimeMs } = stats;
  const was = earlier?.stamp ? earlier.stats : undefined;
  if (earlier && was?.ctimeMs === ctimeMs && was.mtimeMs === mtimeMs && was.size === size) return earlier;
  return { path: relativePath, absolute, stats: { size, mtimeMs, ctimeMs }, stamp: settledStampOf(stats) };
}

export function bytesOf(file: ContentFile): Buffer {
  return file.bytes ?? readFileSync(file.absolute);
}

export function pathKey(relativePath: string): string {
  return relativePath.normalize('NFC').toLowerCase();
}

function linkFault(root: string, link: string): Fault | undefined {
  const hint = 'Delete the link and put a copy of the real file in its place.';
  let target: string;
  try {
    target = realpathSync(link);
  } catch {
    return { message: 'This is a link to a file that does not exist.', hint };
  }
  if (!isWithin(root, target)) return { message: 'This is a link that leaves the content folder.', hint };
  return statSync(target).isFile() ? undefined : { message: 'This is a link to a folder.', hint };
}

function nameFault(name: string, depth: number): Fault | undefined {
  const { nameCharacters, folderDepth } = LIMITS;
  if (/[\p{Cc}\ufffd]/u.test(name)) {
    return { message: 'This name holds a character that cannot be read.', hint: 'Rename it, typing the name afresh.' };
  }
  if (name.length > nameCharacters)
    return overLimit('This name is longer than N characters', nameCharacters, 'Rename it.');
  return depth > folderDepth ? overLimit('This lies more than N folders deep', folderDepth, 'Move it up.') : undefined;
}

const keysOf = remembered(({ path: file }: ContentFile): [file: string, folder: string] => [
  pathKey(file),
  pathKey(path.posix.dirname(file)),
]);

/** `found` is in natural order. */
export function treeOf(found: readonly ContentFile[], listings: Listings, problems: Problem[] = []): ContentTree {
  const byKey = new Map<string, ContentFile>();
  const byFolder = new Map<string, ContentFile[]>();
  for (const file of found) {
    const [key, folder] = keysOf(file);
    const twin = byKey.get(key);
    if (twin) {
      const message = `Its name differs from ${twin.path} only in capitals or accents, which many computers cannot tell apart.`;
      problems.push(error({ file: file.path }, { message, hint: 'Rename or delete one of the two.' }));
    } else {
      byKey.set(key, file);
      byFolder.get(folder)?.push(file) ?? byFolder.set(folder, [file]);
    }
  }
  return {
    files: [...byKey.values()],
    find: (relativePath) => byKey.get(relativePath) ?? byKey.get(pathKey(relativePath)),
    inFolder: (folder) => byFolder.get(pathKey(folder)) ?? [],
    problems,
    listings,
  };
}

function list(folder: string, prefix: string, depth: number, earlier: readonly Listed[] = []): Listed[] {
  const seen = new Map(earlier.map((entry) => [entry.absolute, entry.file]));
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !isLitter(name))
    .map((entry) => ({ entry, stem: stemOf(entry.name) }))
    .sort((a, b) => compareNatural(a.stem, b.stem) || compareNatural(a.entry.name, b.entry.name))
    .map(({ entry }) => {
      const absolute = folder + path.sep + entry.name;
      const kind = entry.isDirectory() ? 'folder' : entry.isFile() ? 'file' : entry.isSymbolicLink() ? 'link' : 'other';
      const listed: Listed = {
        path: prefix + entry.name.normalize('NFC'),
        absolute,
        kind,
        fault: nameFault(entry.name, depth),
      };
      const file = seen.get(absolute);
      return file ? { ...listed, file } : listed;
    });
}

/** With an `earlier` scan, only the folders that have changed are listed, and a file, or a list of files, that is
 * unchanged is the same object. */
export function scanContent(contentDir: string, earlier?: ContentTree): ContentTree {
  const root = realpathSync(contentDir);
  const listings = new Map<string, { stamp: string | undefined; entries: Listed[] }>();
  const files: ContentFile[] = [];
  const problems: Problem[] = [];

  function visit(folder: string, prefix: string, depth: number): void {
    const [stamp, known] = [settledStampOf(statSync(folder)), earlier?.listings.get(folder)];
    const entries = stamp && known?.stamp === stamp ? known.entries : list(folder, prefix, depth, known?.entries);
    listings.set(folder, { stamp, entries });
    for (const entry of entries) {
      const fault = entry.fault ?? (entry.kind === 'link' && linkFault(root, entry.absolute));
      if (files.length > LIMITS.files) return;
      if (fault) problems.push(error({ file: entry.path }, fault));
      else if (entry.kind === 'folder') visit(entry.absolute, `${entry.path}/`, depth + 1);
      else if (entry.kind !== 'other') {
        entry.file = contentFile(entry.path, entry.absolute, entry.file);
        files.push(entry.file);
      }
    }
  }

  visit(root, '', 0);
  if (files.length > LIMITS.files) {
    const hint = 'Look for a folder that was copied in by mistake, at or before this file.';
    const file = files.at(-1)?.path ?? '';
    problems.push(error({ file }, overLimit('The content holds more than N files', LIMITS.files, hint)));
  }
  const isAsItWas = earlier?.problems.length === 0 && problems.length === 0 && sameItems(files, earlier.files);
  return isAsItWas ? { ...earlier, listings } : treeOf(files, listings, problems);
}

function stemOf(name: string): string {
  return name.normalize('NFC').replace(/\.[^.]*$/, '');
}

/** By the name before its ending, so that "IMG 1.jpg" comes before "IMG 1 (copy).jpg". */
export function compareNames(a: string, b: string): number {
  return compareNatural(stemOf(a), stemOf(b)) || compareNatural(a, b);
}

// The content folder as it would be after some changes, none of which is written.

/** By content path: a record's new text, a file elsewhere that stands at that path, or null for none. */
export type Overlay = ReadonlyMap<string, { text: string } | { absolute: string } | null>;

function inMemory(relativePath: string, text: string): ContentFile {
  const bytes = Buffer.from(text);
  const stats = { size: bytes.length } as ContentFile['stats'];
  return { path: relativePath, absolute: '', stats, stamp: hashOf(bytes), bytes };
}

/** The order in which `scanContent` meets them. */
function inScanOrder(a: ContentFile, b: ContentFile): number {
  const [left, right] = [a.path.split('/'), b.path.split('/')];
  const at = left.findIndex((part, index) => part !== right[index]);
  return at < 0 ? 0 : compareNames(left[at] ?? '', right[at] ?? '');
}

export function layOver(tree: ContentTree, overlay: Overlay): ContentTree {
  const replaced = new Map<string, ContentFile | undefined>();
  for (const [file, source] of overlay) {
    if (source) {
      replaced.set(pathKey(file), 'text' in source ? inMemory(file, source.text) : contentFile(file, source.absolute));
    } else if (!replaced.has(pathKey(file))) replaced.set(pathKey(file), undefined);
  }
  const files = tree.files.filter((file) => !replaced.has(pathKey(file.path)));
  for (const file of replaced.values()) {
    if (!file) continue;
    let [low, high] = [0, files.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (inScanOrder(files[middle] as ContentFile, file) < 0) low = middle + 1;
      else high = middle;
    }
    files.splice(low, 0, file);
  }
  const folderOf = (file: string): string => pathKey(path.posix.dirname(file));
  const touched = new Map(
    [...new Set([...overlay.keys()].map(folderOf))].map((folder) => [folder, [] as ContentFile[]]),
  );
  for (const file of files) touched.get(folderOf(file.path))?.push(file);
  return {
    files,
    find: (file) => (replaced.has(pathKey(file)) ? replaced.get(pathKey(file)) : tree.find(file)),
    inFolder: (folder) => touched.get(pathKey(folder)) ?? tree.inFolder(folder),
    problems: tree.problems,
    listings: tree.listings,
  };
}
