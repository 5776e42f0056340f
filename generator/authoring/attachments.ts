// What an edit does to the pictures and documents beside a record.
import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { slugify } from '../../runtime/shared/text/fold.ts';
import type { FieldDescription, Values } from '../../templates/kit/description.ts';
import { FRENCH } from '../../templates/kit/french-fields.ts';
import { bytesOf, type ContentFile, pathKey } from '../content/tree.ts';
import { baseOf, removing } from './changes.ts';
import type { EditContext } from './edit-context.ts';
import type { Kind } from './french-fields.ts';
import { documentSwaps, filesNamed, mapFileNames, siblingPath } from './named-files.ts';
import { firstFree } from './naming.ts';
import type { Change, RecordChanges } from './types.ts';
import { groupOf } from './values.ts';

export interface Attaching {
  /** Where the record was, if anywhere, and where it is going. */
  from: string | undefined;
  to: string;
  before: Values;
  after: Values;
  uploads: Record<string, string>;
  formerNames: Record<string, string>;
}

function hasSameBytes(file: ContentFile, upload: string): boolean {
  return file.stats.size === statSync(upload).size && bytesOf(file).equals(readFileSync(upload));
}

/**
 * Brings in the uploads that the values name, takes the record's files along when it moves, and removes those that
 * it no longer names. The values come back with each file's final name.
 */
export function attach(
  { collection, fields }: Kind,
  { from, to, before, after, uploads, formerNames }: Attaching,
  around: EditContext,
): { values: Values } & Omit<RecordChanges, 'file'> {
  const { tree } = around;
  const home = from ?? to;
  const [oldPlace, newPlace] = [path.posix.parse(home), path.posix.parse(to)];
  const isUpload = (name: string): boolean => Object.hasOwn(uploads, name);
  const isOwn = (file: ContentFile): boolean => !around.isUsedByOthers(file, home);
  const kept = filesNamed(
    fields,
    mapFileNames(fields, after, (name) => (isUpload(name) ? '' : name)),
    home,
  );
  const dropped = new Map(
    [...filesNamed(fields, before, home)].flatMap((key) => {
      const file = tree.find(key);
      return file && !kept.has(key) && isOwn(file) && /\.(?!ya?ml$|md$)\w+$/i.test(key) ? [[key, file] as const] : [];
    }),
  );
  const changes: Change[] = [];
  const swaps = documentSwaps(groupOf(fields), before, after).flatMap(([old, name]) => {
    const file = dropped.get(pathKey(siblingPath(home, old)));
    return file ? { file, name } : [];
  });
  /** Only the document that replaces another may have its name, or its address would lead to something else. */
  const heirOf = (key: string): string | undefined => swaps.find(({ file }) => pathKey(file.path) === key)?.name;

  /** A dropped file's name is free, which keeps the address of a document that is replaced. */
  function reserve(stem: string, ending: string, uploadName?: string): string {
    const upload = uploadName && uploads[uploadName];
    const fileOf = (name: string): string => siblingPath(to, name + ending);
    const isTaken = (name: string): boolean => {
      const [key, present] = [pathKey(fileOf(name)), tree.find(fileOf(name))];
      if (around.reserved.has(key) || (heirOf(key) ?? uploadName) !== uploadName) return true;
      return Boolean(present && !(upload && (dropped.has(key) || (isOwn(present) && hasSameBytes(present, upload)))));
    };
    const file = fileOf(firstFree(stem, isTaken));
    around.reserved.add(pathKey(file));
    return file;
  }

  function bringIn(name: string, field: FieldDescription): string {
    const [{ name: stem, ext }, upload] = [path.posix.parse(name), uploads[name] as string];
    // Where records share a folder, "scan.pdf" would say nothing of whose it is.
    const namesake = newPlace.name + (field.name.endsWith(FRENCH) ? '.fr' : '');
    const keepsName = field.kind === 'markdown' || collection.layout === 'folder';
    const wanted = keepsName ? slugify(stem).slice(-80) || 'file' : namesake;
    const old = home === to && swaps.find((swap) => swap.name === name)?.file.path;
    const inherited =
      old && pathKey(old).endsWith(pathKey(ext)) && path.posix.dirname(old) === (newPlace.dir || '.')
        ? old
        : formerNames[name];
    const own = inherited ? path.posix.parse(inherited) : { name: wanted, ext: ext.toLowerCase() };
    const file = reserve(own.name, own.ext, name);
    const present = tree.find(file);
    dropped.delete(pathKey(file));
    if (!present || !hasSameBytes(present, upload)) {
      changes.push({ action: 'copy', path: file, base: present ? baseOf(present) : null, from: upload });
    }
    return path.posix.basename(file);
  }

  function takeAlong(name: string): string {
    const file = from === to ? undefined : tree.find(siblingPath(home, name));
    if (!file) return name;
    const { dir, name: stem, ext } = path.posix.parse(file.path);
    const [mark = ''] = /\.fr$/i.exec(stem) ?? [];
    const isNamesake = stem === oldPlace.name + mark && oldPlace.name !== newPlace.name && isOwn(file);
    if (dir !== oldPlace.dir) return path.posix.relative(newPlace.dir, file.path);
    if (dir === newPlace.dir && !isNamesake) return name;
    const target = reserve(isNamesake ? newPlace.name + mark : stem, ext);
    changes.push(
      isOwn(file)
        ? { action: 'move', path: file.path, base: baseOf(file), to: target }
        : { action: 'copy', path: target, base: null, from: file.absolute },
    );
    return path.posix.basename(target);
  }

  const finalNames = new Map<string, string>();
  const values = mapFileNames(fields, after, (name, field) => {
    if (!isUpload(name) && home === to) return name;
    const key = isUpload(name) ? name : `/${pathKey(name)}`;
    const final = finalNames.get(key) ?? (isUpload(name) ? bringIn(name, field) : takeAlong(name));
    finalNames.set(key, final);
    return final;
  });
  changes.push(...[...dropped.values()].map(removing));
  const replaced = swaps.flatMap(({ file, name }): [string, string][] => {
    const final = finalNames.get(isUpload(name) ? name : `/${pathKey(name)}`) ?? name;
    return dropped.has(pathKey(file.path)) ? [[file.path, siblingPath(to, final)]] : [];
  });
  return { values, changes, ...(replaced.length > 0 && { replaced }) };
}
