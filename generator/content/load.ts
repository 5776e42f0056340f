import path from 'node:path';
import type { Language } from '../../runtime/shared/text/language.ts';
import type { Collection, Collections, ContentOf, RecordFacts } from '../../templates/kit/collection.ts';
import { remembered, rememberedByItems, sameItems } from '../../templates/kit/remembered.ts';
import { distinct, type Problem } from '../common/problems.ts';
import { type Measurements, measurePictures } from '../images/measure.ts';
import { checkCollection, requiredSlugs, warningsOn } from './collection-rules.ts';
import { checkCrossReferences, checkWithSingles, withNamedBy } from './cross-references.ts';
import { overlayPathOf, type RecordFile, recordFilesOf } from './layout.ts';
import { filesRead, type LoadedRecord, loadRecord } from './record.ts';
import type { Library } from './references.ts';
import { isOnShow, type ShowOptions, withLastDays } from './schedule.ts';
import { type ContentFile, type ContentTree, layOver, type Overlay, scanContent } from './tree.ts';
import { warnOfUnreadFiles } from './unread.ts';

/** Most often, all but one of its records are as they were. */
export interface EarlierLoad {
  measurements: Measurements;
  records: readonly LoadedRecord[];
  tree: ContentTree;
  languages: readonly Language[];
}

/** Finds a record's earlier reading, if its own file, the files that it names and those that it finds are the same. */
function unchangedRecords(
  earlier: EarlierLoad,
  tree: ContentTree,
): (place: RecordFile, collection: Collection) => LoadedRecord | undefined {
  const byPath = new Map(earlier.records.map((record) => [record.file.path, record]));

  const present = new Set(tree.files);

  function isUnchanged(file: ContentFile): boolean {
    const now = present.has(file) ? file : tree.find(file.path);
    return file.stamp !== undefined && now?.stamp === file.stamp && now.absolute === file.absolute;
  }

  function hasSameNeighbours(file: ContentFile): boolean {
    const folder = path.posix.dirname(file.path);
    const [before, now] = [earlier.tree.inFolder(folder), tree.inFolder(folder)];
    return before.length === now.length && before.every((each, index) => each.path === now[index]?.path);
  }

  function hasSameOwnPdf(file: string): boolean {
    const pdf = file.replace(/\.\w+$/, '.pdf');
    return earlier.tree.find(pdf)?.path === tree.find(pdf)?.path;
  }

  return ({ file, overlay }, collection) => {
    const record = byPath.get(file.path);
    // A problem may be about a missing file, which is on no list.
    if (record?.collection !== collection || record.problems.length > 0) return undefined;
    // Only a record with a folder to itself takes in all that is beside it. A new member changes no other.
    const findsTheSame =
      record.overlay?.path === overlay?.path &&
      (collection.layout === 'folder'
        ? hasSameNeighbours(file)
        : [file.path, overlay?.path ?? overlayPathOf(file.path)].every(hasSameOwnPdf));
    return findsTheSame && filesRead(record).every(isUnchanged) ? record : undefined;
  };
}

export interface LoadOptions extends ShowOptions {
  contentDir: string;
  cacheDir: string;
  /** Unsaved changes, read as if they were in the folder. */
  overlay?: Overlay | undefined;
  /** The folder as it was a moment ago, which spares another look at each file. */
  scanned?: ContentTree | undefined;
}

export interface LoadedContent<All extends Collections = Collections> extends EarlierLoad {
  /** The valid records on show. Missing when one that the templates cannot do without is not among them. */
  content: ContentOf<All> | undefined;
  /** Every record, drafts and broken ones included. */
  records: LoadedRecord[];
  problems: Problem[];
  /** All that it was made from. */
  basis: unknown[];
}

/** A collection that has not changed is the same array, so that whatever was made from it can be used again. */
const inOrder = remembered(({ compare }: Collection) =>
  rememberedByItems((entries: RecordFacts[]) => (compare ? entries.toSorted(compare) : entries)),
);

const problemsAmong = remembered((collection: Collection) =>
  rememberedByItems((loaded: LoadedRecord[]) => [
    ...loaded.flatMap((record) => record.problems),
    ...checkCollection(collection, loaded),
  ]),
);

/** What the templates are given, from the records that are `shown`. */
export function contentFrom<All extends Collections>(
  collections: All,
  shown: readonly LoadedRecord[],
): ContentOf<All> | undefined {
  const byCollection = new Map(Object.values(collections).map((collection) => [collection, [] as RecordFacts[]]));
  for (const { collection, entry } of shown) if (entry) byCollection.get(collection)?.push(entry);
  const content: Record<string, unknown> = {};
  for (const [name, collection] of Object.entries(collections)) {
    const entries = byCollection.get(collection) ?? [];
    if (!requiredSlugs(collection).every((slug) => entries.some((entry) => entry.slug === slug))) return undefined;
    content[name] = collection.layout === 'single' ? entries[0] : inOrder(collection)(entries);
  }
  return content as ContentOf<All>;
}

/** The settings are read ahead of the rest, since how every record is read depends on this. */
function languagesIn(library: Library, earlier: EarlierLoad | undefined): readonly Language[] {
  const settings = library.collections.find((collection) => collection.languages);
  const [place] = settings ? recordFilesOf(settings, library.tree.files) : [];
  if (!settings || !place) return library.languages;
  if (earlier && unchangedRecords(earlier, library.tree)(place, settings)) return earlier.languages;
  const { entry } = loadRecord({ ...place, overlay: undefined }, settings, library);
  return (entry && settings.languages?.(entry)) ?? library.languages;
}

/** Reads and validates the whole content folder. It collects every problem, and throws for none. */
export async function loadContent<All extends Collections>(
  collections: All,
  options: LoadOptions,
  earlier?: EarlierLoad | LoadedContent<All>,
): Promise<LoadedContent<All>> {
  const { contentDir, cacheDir, overlay, today, drafts } = options;
  const scanned = options.scanned ?? scanContent(contentDir, earlier?.tree);
  const tree = overlay ? layOver(scanned, overlay) : scanned;
  const basis = [collections, tree.files, today, drafts];
  if (earlier && 'basis' in earlier && sameItems(basis, earlier.basis)) return { ...earlier, tree };
  const measurements = await measurePictures(tree.files, cacheDir, earlier?.measurements);
  const inEnglish: Library = {
    tree,
    measurements,
    collections: Object.values(collections),
    languages: ['en'],
  };
  const languages = languagesIn(inEnglish, earlier);
  const library = { ...inEnglish, languages };
  const unchanged = earlier?.languages.join() === languages.join() ? unchangedRecords(earlier, tree) : undefined;
  const byCollection = library.collections.map((collection) => {
    const loaded = recordFilesOf(collection, tree.files, languages.length > 1).map(
      (place) => unchanged?.(place, collection) ?? loadRecord(place, collection, library),
    );
    return { loaded, problems: problemsAmong(collection)(loaded) };
  });
  const read = byCollection.flatMap(({ loaded }) => loaded);
  const records = withNamedBy(library.collections, withLastDays(collections, read));
  const problems = distinct([
    ...tree.problems,
    ...byCollection.flatMap(({ problems }) => problems),
    ...checkCrossReferences(library.collections, records),
    ...checkWithSingles(collections, records),
    ...records.flatMap((record) => warningsOn(today, record)),
    ...warnOfUnreadFiles(tree, records, library.collections),
  ]);
  const shown = records.filter((record) => isOnShow(record, options));
  return { content: contentFrom(collections, shown), records, tree, measurements, languages, problems, basis };
}
