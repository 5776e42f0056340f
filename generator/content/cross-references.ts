import type { Collection, Collections } from '../../templates/kit/collection.ts';
import { remembered } from '../../templates/kit/remembered.ts';
import { didYouMean } from '../../templates/kit/suggest.ts';
import { error, type Problem } from '../common/problems.ts';
import type { LoadedRecord } from './record.ts';
import { singlesOf } from './schedule.ts';
import { recordShape } from './schema-shape.ts';

/** A field with `choicesFrom` must name a record of that collection, though it may be a draft. */
export function checkCrossReferences(collections: readonly Collection[], records: readonly LoadedRecord[]): Problem[] {
  return collections.flatMap((collection) =>
    Object.entries(recordShape(collection).fields).flatMap(([field, { notes }]) => {
      const from = notes.choicesFrom;
      if (!from) return [];
      const names = records.filter((record) => record.collection.path === from).map(({ slug }) => slug);
      return records
        .filter((record) => record.collection === collection)
        .flatMap((record) => {
          const named: unknown = record.entry && Reflect.get(record.entry, field);
          if (typeof named !== 'string' || names.includes(named)) return [];
          const place = { file: record.file.path, line: record.lineOf(field), field, path: field };
          const hint = didYouMean(named, names, 'Name one that is there, or leave this blank.');
          return [error(place, { message: `There is no "${named}" in ${from}/.`, hint, about: named })];
        });
    }),
  );
}

export function checkWithSingles(collections: Collections, records: readonly LoadedRecord[]): Problem[] {
  const singles = singlesOf(collections, records);
  return records.flatMap(({ entry, collection, file, lineOf }) =>
    ((entry && collection.checkWithSingles?.(entry, singles)) ?? []).map(({ field, ...fault }) =>
      error({ file: file.path, line: lineOf(field), field, path: field }, fault),
    ),
  );
}

/** By collection and name, such as `forms/golf`. */
const byWhatTheyName = remembered((records: readonly LoadedRecord[]): Map<string, LoadedRecord[]> => {
  const naming = new Map<string, LoadedRecord[]>();
  for (const collection of new Set(records.map((record) => record.collection))) {
    for (const [field, { notes }] of Object.entries(recordShape(collection).fields)) {
      if (!notes.choicesFrom) continue;
      for (const record of records.filter((each) => each.collection === collection)) {
        const named: unknown = record.entry && Reflect.get(record.entry, field);
        const key = `${notes.choicesFrom}/${named}`;
        if (typeof named === 'string') naming.set(key, [...(naming.get(key) ?? []), record]);
      }
    }
  }
  return naming;
});

/** The records that name this one, such as the events that carry a form. */
export function referencingRecords(
  { collection, slug }: LoadedRecord,
  records: readonly LoadedRecord[],
): LoadedRecord[] {
  return byWhatTheyName(records).get(`${collection.path}/${slug}`) ?? [];
}

/** Gives each record its `namedBy`. A record for which that is unchanged is the same object. */
export function withNamedBy(collections: readonly Collection[], records: readonly LoadedRecord[]): LoadedRecord[] {
  const named = collections.flatMap((each) =>
    Object.values(recordShape(each).fields).map(({ notes }) => notes.choicesFrom),
  );
  const paths = new Set(named);
  return records.map((record) => {
    if (!record.entry || !paths.has(record.collection.path)) return record;
    const before = record.entry.namedBy ?? [];
    const namedBy = referencingRecords(record, records).flatMap(({ collection, entry }) =>
      entry ? { collection: collection.path, entry } : [],
    );
    const isSame = namedBy.length === before.length && namedBy.every(({ entry }, at) => entry === before[at]?.entry);
    return isSame ? record : { ...record, entry: { ...record.entry, namedBy } };
  });
}
