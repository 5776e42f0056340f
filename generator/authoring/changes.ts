// Where a change set's paths lie, and whether their files are still as the author found them.

import { lstatSync } from 'node:fs';
import path from 'node:path';
import { remembered } from '../../templates/kit/remembered.ts';
import { PlainError } from '../common/errors.ts';
import { hashOf } from '../common/files.ts';
import { bytesOf, type ContentFile, type ContentTree, isLitter, type Overlay, pathKey } from '../content/tree.ts';
import type { Base, Change, ChangeSet } from './types.ts';

export const baseOf = remembered((file: ContentFile): string => hashOf(bytesOf(file)));

export function removing(file: ContentFile): Change {
  return { action: 'remove', path: file.path, base: baseOf(file) };
}

/** Every path that a change touches, with the hash that it must still have. */
function expectations(change: Change): [string, Base][] {
  const own: [string, Base] = [change.path, change.base];
  return change.action === 'move' ? [own, [change.to, null]] : [own];
}

/** Refuses a path that could leave the folder, and one that the site would not read, such as `.git/config`. */
export function confine(changes: ChangeSet): void {
  const seen = new Set<string>();
  for (const [file] of changes.flatMap(expectations)) {
    const isPlain = (part: string): boolean => /^[^\\\p{Cc}]+$/u.test(part) && Buffer.byteLength(part) < 256;
    if (!file.split('/').every((part) => isPlain(part) && !isLitter(part))) {
      throw new PlainError(`${JSON.stringify(file)} is not the name of a file in the content folder.`);
    }
    if (seen.has(pathKey(file))) throw new PlainError(`${file} would be changed twice, so nothing was changed.`);
    seen.add(pathKey(file));
  }
}

/** Spelled as the file or its folder already is, since the site ignores capitals and Linux does not. */
export function placeOnDisk(root: string, tree: ContentTree, file: string): string {
  const found = tree.find(file);
  if (found) return found.absolute;
  const [neighbour] = tree.inFolder(path.posix.dirname(file));
  if (neighbour) return path.join(path.dirname(neighbour.absolute), path.posix.basename(file));
  let place = root;
  for (const part of file.split('/')) {
    place = path.join(place, part);
    const isInTheWay = lstatSync(place, { throwIfNoEntry: false })?.isDirectory() === false;
    if (isInTheWay) throw new PlainError(`${file} cannot be written: ${part} is not a plain folder.`);
  }
  return place;
}

/** `absoluteOf` finds the file that a move starts from. */
export function overlayOf(changes: ChangeSet, absoluteOf: (file: string) => string | undefined): Overlay {
  confine(changes);
  const overlay = new Map<string, { text: string } | { absolute: string } | null>();
  for (const change of changes) {
    if (change.action === 'write') overlay.set(change.path, { text: change.text });
    else if (change.action === 'copy') overlay.set(change.path, { absolute: change.from });
    else overlay.set(change.path, null);
    const moved = change.action === 'move' && absoluteOf(change.path);
    if (moved) overlay.set(change.to, { absolute: moved });
  }
  return overlay;
}

export function conflictsIn(changes: ChangeSet, tree: ContentTree): string[] {
  return changes.flatMap(expectations).flatMap(([path, base]) => {
    const file = tree.find(path);
    return (file ? baseOf(file) : null) === base ? [] : path;
  });
}
