// A reading of the content as plain data, so that a new process reads only the files that have changed since.
import type { Collections } from '../../templates/kit/collection.ts';
import { lineIn } from './fields.ts';
import type { EarlierLoad } from './load.ts';
import type { LoadedRecord } from './record.ts';
import { type ContentTree, treeOf } from './tree.ts';

export interface SavedContent extends Omit<EarlierLoad, 'records' | 'tree'>, Pick<ContentTree, 'files' | 'listings'> {
  records: (Omit<LoadedRecord, 'collection' | 'lineOf'> & { collection: string })[];
}

export function savedContent({
  records,
  tree: { files, listings },
  languages,
  measurements,
}: EarlierLoad): SavedContent {
  const plain = records.map(({ lineOf: _lineOf, ...record }) => ({ ...record, collection: record.collection.path }));
  return { records: plain, files, listings, languages, measurements };
}

export function restoreContent({ files, listings, ...saved }: SavedContent, collections: Collections): EarlierLoad {
  const byPath = new Map(Object.values(collections).map((collection) => [collection.path, collection]));
  const records = saved.records.flatMap((record) => {
    const collection = byPath.get(record.collection);
    return collection
      ? { ...record, collection, lineOf: (field: string) => lineIn(record.lines, field.split('.')) }
      : [];
  });
  return { ...saved, records, tree: treeOf(files, listings) };
}
