// What a record is called, and where its file goes.
import path from 'node:path';
import { slugify } from '../../runtime/shared/text/fold.ts';
import type { Collection } from '../../templates/kit/collection.ts';
import { type Values, valueAt } from '../../templates/kit/description.ts';
import { recordFilesOf, recordPath } from '../content/layout.ts';
import type { ContentFile, ContentTree } from '../content/tree.ts';

/** From a record's values, typed or read. Empty if it has nothing to go by but its date. */
export function titleOf({ titleFrom }: Collection, values: Values): string {
  const given = (titleFrom ? [titleFrom] : ['title', 'name']).map((field) => valueAt(values, field));
  return given.filter((value) => typeof value === 'string').find(Boolean) ?? '';
}

/** As the schema reads it, so that "Sept 18, 2025" gives 2025-09-18. */
function dateOf(collection: Collection, values: Values): string {
  const { shape } = collection.schema as { shape?: Record<string, Collection['schema']> };
  const read = shape?.date?.safeParse(values.date).data;
  return typeof read === 'string' ? read : '';
}

/** Dated, because titles such as "Golf Tournament" come round again. */
export function slugFrom(collection: Collection, values: Values): string {
  const date = dateOf(collection, values);
  if (collection.fileName) return slugify(collection.fileName({ ...values, date })) || slugify(collection.noun);
  const name = slugify(titleOf(collection, values));
  const year = date.slice(0, 4);
  const prefix = name.includes(year) ? '' : collection.layout === 'folder' ? year : date;
  return slugify(`${prefix} ${name.replace(/^(.{40,60})-.*/, '$1').slice(0, 80)}`) || slugify(collection.noun);
}

/** Finds the file that already has a name, which for the `folder` layout is any file in that folder. */
export function holders(
  collection: Collection,
  tree: ContentTree,
): (slug: string, group: string) => ContentFile | undefined {
  const records = new Map(
    recordFilesOf(collection, tree.files).map((each) => [`${each.group}/${each.slug}`, each.file]),
  );
  return (slug, group) =>
    records.get(`${group}/${slug}`) ??
    (collection.layout === 'folder'
      ? tree.inFolder(path.posix.dirname(recordPath(collection, slug, group)))[0]
      : undefined);
}

/** `wanted`, or else the first of `wanted-2`, `wanted-3`… that is free. */
export function firstFree(wanted: string, isTaken: (name: string) => boolean): string {
  let name = wanted;
  for (let count = 2; isTaken(name); count++) name = `${wanted}-${count}`;
  return name;
}

/** For a new record while the store is out of reach, when only a key that nothing has ever had is safe. */
export function withUniqueKey(collection: Collection, values: Values, unique: string): Values {
  return { ...values, key: `${slugFrom(collection, values).slice(0, 50)}-${unique.slice(-8)}` };
}
