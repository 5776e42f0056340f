// The pictures and documents that a record's values name.
import path from 'node:path';
import { decodedAddress } from '../../runtime/shared/links/url.ts';
import { hasScheme } from '../../templates/kit/addresses.ts';
import type { FieldDescription, Value, Values } from '../../templates/kit/description.ts';
import { FROM } from '../../templates/kit/french-fields.ts';
import { shapeOf } from '../content/schema-shape.ts';
import { compareNames, pathKey } from '../content/tree.ts';
import { isPictureName } from '../images/formats.ts';
import type { Kind } from './french-fields.ts';
import { withItemKeys, withoutDefaultItemKeys } from './item-keys.ts';
import { groupOf, itemsIn, mapText, originsOf, same, tidyValues } from './values.ts';

/** The address of a Markdown link or picture, written in place or as a reference. */
const ADDRESS = /(\]\(\s*|^ {0,3}\[[^\]\n]+\]:\s*)(?:<([^<>\n]+)>|((?:[^\s()]|\([^\s()]*\))+))/gm;

function mapMarkdownAddresses(text: string, change: (address: string) => string): string {
  return text.replace(ADDRESS, (whole, start, bracketed, bare) => {
    const changed = change(bracketed ?? bare);
    return changed === (bracketed ?? bare) ? whole : start + (/[\s()]/.test(changed) ? `<${changed}>` : changed);
  });
}

/** A copy in which `change` has had each link's address, as it was typed. */
export function mapAddresses(fields: FieldDescription[], values: Values, change: (address: string) => string): Values {
  return mapText(groupOf(fields), values, (text, { kind }) =>
    kind === 'link' ? change(text) : kind === 'markdown' ? mapMarkdownAddresses(text, change) : text,
  ) as Values;
}

/** A copy in which `rename` has had the name of each file. */
export function mapFileNames(
  fields: FieldDescription[],
  values: Values,
  rename: (name: string, field: FieldDescription) => string,
): Values {
  return mapText(groupOf(fields), values, (text, field) => {
    if (field.kind === 'image' || field.kind === 'download') return rename(text, field);
    // The English that a translation was made from may name a file that has gone.
    if (field.kind !== 'markdown' || field.name.endsWith(FROM)) return text;
    return mapMarkdownAddresses(text, (address) => {
      const name = decodedAddress(address);
      const renamed = hasScheme(name) || /^[/#]/.test(name) ? name : rename(name, field);
      return renamed === name ? address : renamed;
    });
  }) as Values;
}

export function siblingPath(record: string, name: string): string {
  return path.posix.join(path.posix.dirname(record), name.replaceAll('\\', '/'));
}

/** As they were typed. */
export function namesIn(fields: FieldDescription[], values: Values): string[] {
  const names = new Set<string>();
  mapFileNames(fields, values, (name) => {
    names.add(name);
    return name;
  });
  return [...names];
}

/** By `pathKey`. */
export function filesNamed(fields: FieldDescription[], values: Values, record: string): Set<string> {
  return new Set(namesIn(fields, values).map((name) => pathKey(siblingPath(record, name))));
}

/** For each document field that names another file than it did: the old name, then the new. */
export function documentSwaps(field: FieldDescription, before?: Value, after?: Value): [string, string][] {
  if (!before || !after) return [];
  if (field.kind === 'download') return before === after ? [] : [[String(before), String(after)]];
  if (field.kind === 'group') {
    return field.fields.flatMap((each) =>
      documentSwaps(each, (before as Values)[each.name], (after as Values)[each.name]),
    );
  }
  if (field.kind !== 'list' || field.item.kind !== 'group') return [];
  const [was, is] = [before as Value[], after as Value[]];
  return originsOf(was, is).flatMap((origin, at) => documentSwaps(field.item, was[origin], is[at]));
}

export function ownPdf(record: string): string {
  return `${path.posix.parse(record).name}.pdf`;
}

/** As much of a content folder, present or past, as `withImplied` asks of it. */
export interface FileNames {
  find(file: string): unknown;
  inFolder(folder: string): readonly { path: string }[];
}

/** Spells out what a file may leave unsaid: the PDF named like it, an album's unlisted photos and its items' keys. */
export function withImplied(
  { collection, englishFields: fields }: Kind,
  typed: Values,
  record: string,
  tree: FileNames,
): Values {
  const values = withItemKeys(shapeOf(collection.schema), typed);
  for (const { name, kind, ...field } of fields) {
    if ('sameName' in field && tree.find(siblingPath(record, ownPdf(record)))) values[name] ??= ownPdf(record);
    if (kind !== 'album') continue;
    const listed = new Set(itemsIn(typed[name]).map(({ file }) => pathKey(siblingPath(record, String(file)))));
    const unlisted = tree
      .inFolder(path.posix.dirname(record))
      .filter((file) => isPictureName(file.path) && !listed.has(pathKey(file.path)));
    values[name] = [...itemsIn(typed[name]), ...unlisted.map((file) => ({ file: path.posix.basename(file.path) }))];
  }
  return tidyValues(fields, values);
}

/** How many photos must be listed for the rest to follow as they are. */
function photosToList(photos: Values[], listedBefore: Values[]): number {
  const wasListed = new Set(listedBefore.map(({ file }) => file));
  const follows = (photo: Values, next: Values | undefined): boolean =>
    same(photo, { file: photo.file }) &&
    !wasListed.has(photo.file) &&
    !String(photo.file).includes('/') &&
    (!next || compareNames(String(photo.file), String(next.file)) < 0);
  return photos.findLastIndex((photo, index) => !follows(photo, photos[index + 1])) + 1;
}

/** Leaves unsaid again what `typed`, the file as it was, left unsaid. */
export function withoutImplied(
  { collection, englishFields: fields }: Kind,
  whole: Values,
  record: string,
  typed?: Values,
): Values {
  const values = withoutDefaultItemKeys(shapeOf(collection.schema), whole, typed);
  for (const { name, kind, ...field } of fields) {
    if ('sameName' in field && typed && !typed[name] && whole[name] === ownPdf(record)) delete values[name];
    if (kind !== 'album') continue;
    const photos = itemsIn(whole[name]);
    values[name] = photos.slice(0, photosToList(photos, itemsIn(typed?.[name])));
  }
  return tidyValues(fields, values);
}
