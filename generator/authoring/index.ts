// The one way to change `content/`. It is handed the site, and knows neither a terminal nor a browser.

import { realpathSync } from 'node:fs';
import path from 'node:path';
import pLimit from 'p-limit';
import type { Values } from '../../templates/kit/description.ts';
import type { Site } from '../../templates/kit/site.ts';
import { cachedBundle } from '../build/bundle/browser-code.ts';
import { type Plan, type PlanMemory, planLoadedSite } from '../build/plan.ts';
import { PlainError } from '../common/errors.ts';
import { hashOf } from '../common/files.ts';
import { bySeverity, type Problem } from '../common/problems.ts';
import { type LoadedContent, loadContent } from '../content/load.ts';
import { filesNamedBy, type LoadedRecord } from '../content/record.ts';
import { bytesOf, type ContentTree, type Overlay, pathKey, scanContent } from '../content/tree.ts';
import { confine, conflictsIn, overlayOf, placeOnDisk, removing } from './changes.ts';
import { describeCollection } from './describe.ts';
import { type EditContext, editContextOf } from './edit-context.ts';
import { readOverlay, textIn, wholeValues, withOverlay } from './french-edit.ts';
import { type Kind, kindOf } from './french-fields.ts';
import { finishInterrupted, wasInterrupted, withWriteLock, writeTogether } from './journal.ts';
import { mapFileNames, siblingPath } from './named-files.ts';
import { editRecord, placeOf } from './record-edit.ts';
import { readValues, textOf } from './record-text.ts';
import { editKeepingAddresses } from './renaming.ts';
import { referrersOf } from './summaries.ts';
import type {
  Authoring,
  Change,
  ChangeSet,
  EditableRecord,
  LastStep,
  Outcome,
  RecordChanges,
  RecordEdit,
  Review,
  Settle,
} from './types.ts';

// Opening, copying and removing one record.

export function openRecord(kind: Kind, record: LoadedRecord, loaded: LoadedContent): EditableRecord {
  const { collection, file, group } = record;
  const bytes = bytesOf(file);
  const text = textOf(bytes);
  const typed = readValues(kind.englishFields, text);
  const values = typed && wholeValues(kind, typed, textIn(record.overlay), file.path, loaded.tree);
  return { collection: collection.path, file: file.path, group, base: hashOf(bytes), text, values };
}

/** The copy gets files of its own, so that either record can later lose them. */
export function copyOf({ fields }: Kind, record: EditableRecord, { tree }: LoadedContent): RecordEdit {
  if (!record.values) throw new PlainError(`${record.file} must be mended before it can be copied.`);
  const { sample: _, formerly: __, key: ___, ...values } = record.values;
  for (const { name, dayAdded } of fields) if (dayAdded) delete values[name];
  const uploads: Record<string, string> = {};
  const renamed = mapFileNames(fields, values, (name) => {
    const file = tree.find(siblingPath(record.file, name));
    if (file) uploads[path.posix.basename(file.path)] = file.absolute;
    return file ? path.posix.basename(file.path) : name;
  });
  return { collection: record.collection, group: record.group, values: renamed, uploads };
}

export function removalOf(record: LoadedRecord, base: string, around: EditContext): Change[] {
  const { collection, file, overlay } = record;
  const files =
    collection.layout === 'folder' ? around.tree.inFolder(path.posix.dirname(file.path)) : filesNamedBy(record);
  const own = new Map(files.map((each) => [each.path, each]));
  own.delete(file.path);
  const unshared = [...own.values()].filter(
    (each) => !around.isUsedByOthers(each, file.path) && !/\.(ya?ml|md)$/i.test(each.path),
  );
  return [{ action: 'remove', path: file.path, base }, ...[overlay ?? [], unshared].flat().map(removing)];
}

/** In a form's words, which have no line numbers: those move when lines are added above. */
function identity({ severity, file, path, message, formMessage }: Problem): string {
  return JSON.stringify([severity, file, path, formMessage ?? message]);
}

/** The problems that are the change's own. The site as it was is only planned if some might not be. */
async function problemsOf(
  changes: ChangeSet,
  after: Plan,
  planBefore: () => Promise<Plan>,
): Promise<Omit<Review, 'conflicts'>> {
  const written = new Set(
    changes.flatMap((change) => (change.action === 'remove' ? [] : pathKey('to' in change ? change.to : change.path))),
  );
  const isInWritten = ({ file }: Problem): boolean => written.has(pathKey(file));
  if (after.problems.every(isInWritten)) return bySeverity(after.problems);
  const before = await planBefore();
  const known = new Set(before.problems.map(identity));
  // While a file that every page needs was broken, no link could be checked. Mending it must not be refused for them.
  const comparable = new Set((before.pages.length > 0 ? after : after.loaded).problems.map(identity));
  return bySeverity(
    after.problems.filter(
      (problem) => isInWritten(problem) || (comparable.has(identity(problem)) && !known.has(identity(problem))),
    ),
  );
}

export interface AuthoringOptions {
  contentDir: string;
  cacheDir: string;
  /** Asked each time, since the admin runs for months. */
  today(): string;
}

export function openAuthoring(site: Site, { contentDir, cacheDir, today }: AuthoringOptions): Authoring {
  const root = realpathSync(contentDir);
  const kinds: Kind[] = Object.values(site.collections).map(kindOf);
  const memory: PlanMemory = {};
  let latest: LoadedContent | undefined;
  const oneAtATime = pLimit(1);

  function kindAt(collectionPath: string): Kind {
    const kind = kinds.find(({ collection }) => collection.path === collectionPath);
    if (!kind) throw new PlainError(`There is no collection "${collectionPath}".`);
    return kind;
  }

  function typedIn(file: string, text: string): { kind: Kind | undefined; typed: Values | undefined } {
    const kind = kinds.find((each) => placeOf(each, file));
    return { kind, typed: kind && readValues(kind.englishFields, text) };
  }

  function overlay(changes: ChangeSet): Overlay {
    const tree = changes.some(({ action }) => action === 'move') ? scanContent(root, latest?.tree) : undefined;
    return overlayOf(changes, (file) => tree?.find(file)?.absolute);
  }

  async function load(changes: ChangeSet = [], scanned?: ContentTree): Promise<LoadedContent> {
    const options = { contentDir: root, cacheDir, drafts: true, today: today(), scanned };
    if (changes.length > 0) return loadContent(site.collections, { ...options, overlay: overlay(changes) }, latest);
    latest = await loadContent(site.collections, options, latest);
    return latest;
  }

  async function plan(changes: ChangeSet, scanned: ContentTree): Promise<Plan> {
    const [bundle, loaded] = await Promise.all([memory.bundle ?? cachedBundle(cacheDir), load(changes, scanned)]);
    memory.bundle = bundle;
    return planLoadedSite(site, loaded, bundle, { base: '/', today: today(), drafts: false, env: {} }, memory);
  }

  async function find(file: string): Promise<{ loaded: LoadedContent; record: LoadedRecord; kind: Kind } | undefined> {
    const loaded = await load();
    const record = loaded.records.find((each) => pathKey(each.file.path) === pathKey(file));
    return record && { loaded, record, kind: kindAt(record.collection.path) };
  }

  async function editAll(edits: readonly RecordEdit[]): Promise<RecordChanges[]> {
    const around = editContextOf(await load());
    return edits.map((edit) => editRecord(kindAt(edit.collection), edit, around, today()));
  }

  async function review(changes: ChangeSet): Promise<Review> {
    confine(changes);
    const { tree } = await load();
    const conflicts = conflictsIn(changes, tree);
    if (conflicts.length > 0 || changes.length === 0) return { conflicts, errors: [], warnings: [] };
    return { conflicts, ...(await problemsOf(changes, await plan(changes, tree), () => plan([], tree))) };
  }

  async function recover(settle?: Settle): Promise<void> {
    if (wasInterrupted(root)) await withWriteLock(root, () => finishInterrupted(root, settle));
  }

  async function apply(changes: ChangeSet, last?: LastStep): Promise<Outcome> {
    await recover(last?.settle);
    const found = await review(changes);
    if (found.conflicts.length + found.errors.length > 0) return { ...found, applied: false };
    if (changes.length === 0) return { ...found, applied: true };
    // The review takes a while, so the files are looked at once more under the lock.
    return withWriteLock(root, async () => {
      await finishInterrupted(root, last?.settle);
      const tree = scanContent(root, latest?.tree);
      const conflicts = conflictsIn(changes, tree);
      if (conflicts.length > 0) return { ...found, conflicts, applied: false };
      const steps = [...overlay(changes)].map(([file, source]) => ({
        path: path
          .relative(root, placeOnDisk(root, tree, file))
          .split(path.sep)
          .join('/'),
        source,
      }));
      await writeTogether(root, steps, last);
      return { ...found, applied: true };
    });
  }

  const authoring: Authoring = {
    contentDir,
    today,
    collections: kinds.map(({ collection, fields }) => ({ ...describeCollection(collection), fields })),
    load: (changes) => load(changes),
    review,
    recover,
    editAll,
    editTogether: (edits, leaving = new Set()) => editKeepingAddresses(site, authoring, edits, leaving),
    async edit(edit) {
      const all = await authoring.editTogether([edit]);
      return { file: (all[0] as RecordChanges).file, changes: all.flatMap(({ changes }) => changes) };
    },
    async read(file) {
      const found = await find(file);
      return found && openRecord(found.kind, found.record, found.loaded);
    },
    async readAll(collectionPath) {
      const [kind, loaded] = [kindAt(collectionPath), await load()];
      return loaded.records.flatMap((each) =>
        each.collection === kind.collection ? openRecord(kind, each, loaded) : [],
      );
    },
    valuesOf(file, text, overlay) {
      const { kind, typed } = typedIn(file, text);
      return kind && typed && overlay ? withOverlay(kind, typed, readOverlay(kind, overlay) ?? {}) : typed;
    },
    wholeValuesOf(file, text, overlay, names) {
      const { kind, typed } = typedIn(file, text);
      return kind && typed && wholeValues(kind, typed, overlay, file, names);
    },
    async duplicate(file) {
      const found = await find(file);
      if (!found) throw new PlainError(`There is no record ${file}. Somebody may have deleted it.`);
      const { kind, record, loaded } = found;
      return copyOf(kind, openRecord(kind, record, loaded), loaded);
    },
    async remove(records) {
      const loaded = await load();
      const [around, byFile] = [editContextOf(loaded), new Map(loaded.records.map((each) => [each.file.path, each]))];
      return records.flatMap(({ file, base }) => {
        const record = byFile.get(file);
        return record ? removalOf(record, base, around) : [];
      });
    },
    async linksTo(file) {
      const found = await find(file);
      return found ? referrersOf(site, found.loaded, today(), found.record) : [];
    },
    // So that each is reviewed against the site that the one before it left.
    apply: (changes, last) => oneAtATime(apply, changes, last),
  };
  return authoring;
}
