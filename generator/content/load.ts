import type { Collections, ContentOf } from '../../templates/kit/collection.ts';
import { measurePictures } from '../images/measure.ts';
import { distinct, type Problem } from '../problems.ts';
import { checkCollection, requiredSlugs } from './collection-rules.ts';
import { recordFilesOf } from './layout.ts';
import { layOver, type Overlay } from './overlay.ts';
import { type LoadedRecord, loadRecord } from './record.ts';
import { type EarlierLoad, unchangedRecords } from './reuse.ts';
import { type ContentTree, scanContent } from './tree.ts';
import { warnOfUnreadFiles } from './unread.ts';

export interface LoadOptions {
  contentDir: string;
  cacheDir: string;
  drafts: boolean;
  /** Unsaved changes, read as if they were in the folder. */
  overlay?: Overlay | undefined;
}

export interface LoadedContent<All extends Collections = Collections> {
  /** The valid records on show. Missing when one that the templates cannot do without is not among them. */
  content: ContentOf<All> | undefined;
  /** Every record, drafts and broken ones included. */
  records: LoadedRecord[];
  tree: ContentTree;
  problems: Problem[];
}

export function isOnShow({ entry }: LoadedRecord, drafts: boolean): boolean {
  return entry !== undefined && (drafts || !entry.draft);
}

export function contentFrom<All extends Collections>(
  collections: All,
  records: readonly LoadedRecord[],
  drafts: boolean,
): ContentOf<All> | undefined {
  const content: Record<string, unknown> = {};
  for (const [name, collection] of Object.entries(collections)) {
    const entries = records
      .filter((record) => record.collection === collection && isOnShow(record, drafts))
      .flatMap((record) => record.entry ?? []);
    if (!requiredSlugs(collection).every((slug) => entries.some((entry) => entry.slug === slug))) return undefined;
    if (collection.compare) entries.sort(collection.compare);
    content[name] = collection.layout === 'single' ? entries[0] : entries;
  }
  return content as ContentOf<All>;
}

/** Reads and validates the whole content folder. It collects every problem, and throws for none. */
export async function loadContent<All extends Collections>(
  collections: All,
  { contentDir, cacheDir, drafts, overlay }: LoadOptions,
  earlier?: EarlierLoad,
): Promise<LoadedContent<All>> {
  const scanned = scanContent(contentDir);
  const tree = overlay ? layOver(scanned, overlay) : scanned;
  const library = {
    tree,
    measurements: await measurePictures(tree.files, cacheDir),
    collections: Object.values(collections),
  };
  const unchanged = earlier && unchangedRecords(earlier, tree);
  const records: LoadedRecord[] = [];
  const problems = [...tree.problems];
  for (const collection of library.collections) {
    const loaded = recordFilesOf(collection, tree.files).map(
      (place) => unchanged?.(place, collection) ?? loadRecord(place, collection, library),
    );
    records.push(...loaded);
    problems.push(...loaded.flatMap((record) => record.problems), ...checkCollection(collection, loaded));
  }
  problems.push(...warnOfUnreadFiles(tree, records, library.collections));
  return { content: contentFrom(collections, records, drafts), records, tree, problems: distinct(problems) };
}
