// One change set that removes every sample which the site, and its own people, can do without.
import path from 'node:path';
import type { Site } from '../../templates/kit/site.ts';
import { isRequired, shippedFileTest } from '../build/check/stand-ins.ts';
import type { Problem } from '../common/problems.ts';
import type { LoadedContent } from '../content/load.ts';
import { filesNamedBy, filesRead, type LoadedRecord } from '../content/record.ts';
import type { ContentFile } from '../content/tree.ts';
import { removing } from './changes.ts';
import { addressFinder, nameOf } from './summaries.ts';
import type { Authoring, Change } from './types.ts';

export interface SampleRemoval {
  going: LoadedRecord[];
  /** By file: why a sample stays, other than that the site needs it. */
  kept: Map<string, string>;
  changes: Change[];
}

/** The records' own files, and every shipped file that nothing else will use. */
function removalsOf(
  going: readonly LoadedRecord[],
  loaded: LoadedContent,
  isShipped: (file: ContentFile) => boolean,
): Change[] {
  const gone = new Set(going);
  const used = new Set(
    loaded.records.flatMap((record) => (gone.has(record) ? [] : filesNamedBy(record).map(({ path }) => path))),
  );
  // A record that cannot be read may well be using the files beside it.
  const unsure = new Set(
    loaded.records.flatMap(({ readable, file }) => (readable ? [] : path.posix.dirname(file.path))),
  );
  const theirs = new Set(going.flatMap(filesNamedBy).map((file) => file.path));
  const isSpare = (file: ContentFile): boolean =>
    !used.has(file.path) && (theirs.has(file.path) || (!unsure.has(path.posix.dirname(file.path)) && isShipped(file)));
  const records = going.flatMap(({ file, overlay }) => (overlay ? [file, overlay] : file));
  return [...records, ...loaded.tree.files.filter(isSpare)].map(removing);
}

function isAbout({ about = '' }: Problem, record: LoadedRecord, address: string | undefined): boolean {
  return (
    about === record.slug ||
    about === address ||
    (about.startsWith('/') &&
      about.split(/[/#]/).some((part) => `-${part}`.replace(/\.ics$/, '').endsWith(`-${record.slug}`))) ||
    record.documents.some(({ download }) => about.split('#')[0] === download.path)
  );
}

/** `edits` says how somebody has worked on a file, and `whyKeep` gives any other reason to leave a sample alone. */
export async function planSampleRemoval(
  site: Site,
  authoring: Authoring,
  edits: ReadonlyMap<string, string>,
  whyKeep?: (sample: LoadedRecord) => string | undefined,
): Promise<SampleRemoval> {
  const loaded = await authoring.load();
  const addressOf = addressFinder(site, loaded, authoring.today());
  const isShipped = shippedFileTest(site);
  const samples = loaded.records.filter((record) => record.entry?.sample && !isRequired(record));
  const kept = new Map<string, string>();
  for (const sample of samples) {
    // Somebody has begun to make it real, and has not yet taken the mark off.
    const own = filesNamedBy(sample).find((file) => !isShipped(file));
    const edit = filesRead(sample).flatMap((file) => edits.get(file.path) ?? [])[0];
    const why = whyKeep?.(sample) ?? edit ?? (own && `${path.posix.basename(own.path)} did not come with the site`);
    if (why) kept.set(sample.file.path, why);
  }
  // A sample that stays may link to another, so each round can keep more.
  for (;;) {
    const going = samples.filter(({ file }) => !kept.has(file.path));
    const changes = removalsOf(going, loaded, isShipped);
    const { errors } = await authoring.review(changes);
    const keptBefore = kept.size;
    for (const record of going) {
      const broken = errors.find((problem) => isAbout(problem, record, addressOf(record)));
      const linking = loaded.records.find(({ file }) => file.path === broken?.file);
      if (broken) kept.set(record.file.path, `“${linking ? nameOf(linking) : broken.file}” links to it`);
    }
    if (kept.size === keptBefore) return { going, kept, changes };
  }
}
