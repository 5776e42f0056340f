import path from 'node:path';
import { labelOf } from '../../../../templates/kit/description.ts';
import { baseOf, removing } from '../../../authoring/changes.ts';
import { mergeRecords } from '../../../authoring/merge.ts';
import { keyOf } from '../../../authoring/record-edit.ts';
import type { Change, RecordEdit } from '../../../authoring/types.ts';
import { same, tidyValues } from '../../../authoring/values.ts';
import type { LoadedContent } from '../../../content/load.ts';
import type { Person } from '../../api/people.ts';
import type { PublishResult } from '../../api/publishing.ts';
import type { RecordKey } from '../../api/records.ts';
import type { Checkout } from '../checkout.ts';
import { type FileChange, filesAt, type LoggedCommit, readLog } from '../git/log.ts';
import { blobsOnDisk, type StoredFile } from '../git/working-files.ts';
import { findPlace, isPlainName, ownPlaceOf, placeOf } from '../records/keys.ts';
import { titleOf } from '../records/summaries.ts';
import { fieldsOf, fileNow, stateOf, versionIn } from '../records/versions.ts';
import { Refused } from '../refused.ts';
import { bringingBack, editOver, type PastRecord, pastState, readPast, type Scratch, withScratch } from './past.ts';
import type { Publisher } from './publisher.ts';
import { type FollowedCommit, withMoves, withOverlays } from './record-changes.ts';

/** An earlier version brings back words and files. When and where the record is shown stays as it is. */
const KEPT = ['draft', 'publish', 'expires', 'formerly'];

/** `key` is the record's file at that commit. */
export async function restore(
  admin: Checkout & { publisher: Publisher },
  person: Person,
  key: RecordKey,
  commit: string,
): Promise<PublishResult> {
  const { site, authoring, repository, publisher } = admin;
  const { collection } = ownPlaceOf(site, key, person);
  const exists = await repository.git.succeeds(['cat-file', '-e', `${commit}:./${key}`]);
  const past = exists && (await readPast(admin, await filesAt(repository, commit, '.'), [key])).get(key);
  if (!past) throw new Refused(404, `This ${collection.noun} did not exist at that time.`);
  const loaded = await authoring.load();
  const home = fileNow(site, loaded, key, past) ?? key;
  const now = versionIn(admin, loaded, home);

  return withScratch(admin, async (scratch) => {
    await scratch.fetch([...past.named.values()]);
    const current = stateOf(site, home, now);
    const kept = now?.values && Object.fromEntries(KEPT.map((name) => [name, current.values[name]]));
    const mine = { ...pastState(admin, scratch, past, kept), slug: current.slug, group: current.group };
    const merged = mergeRecords(fieldsOf(site, authoring, home), { base: current, mine, theirs: current });
    const { file, changes } = await authoring.edit({
      ...editOver(admin, home, now),
      ...bringingBack(scratch, past, merged),
      ...(past.values ? { layout: past.raw } : { text: past.raw }),
      // A version from before the record was translated says nothing about its French.
      keepsFrench: !past.overlay,
      byEditor: person.role === 'editor',
    });
    const subject = `Restore ${collection.noun}: ${titleOf(site, key, past.values)}`;
    return publisher.publish({ changes, person, subject, action: 'restore', file });
  });
}

// Undoing a commit is a merge: it started from what the commit left, and wants what was there before.

/** One record on each side of the commit. */
interface Step {
  before: PastRecord | undefined;
  after: PastRecord | undefined;
}

type Context = Checkout & { loaded: LoadedContent; scratch: Scratch };

const filesOf = (record: PastRecord | undefined): StoredFile[] => [...(record?.named.values() ?? [])];

const everyFile = ({ changes }: FollowedCommit): FileChange[] =>
  changes.flatMap((change) => (change.overlay ? [change, change.overlay] : change));

function changedSince(what: string): Refused {
  return new Refused(409, `${what} has changed since, so nothing was undone. Restore a version from its history.`);
}

/** `strays` are pictures and documents that are no longer as the commit left them, which only their record can trace. */
async function stepsOf(admin: Checkout, commit: FollowedCommit, strays: ReadonlySet<string>): Promise<Step[]> {
  const { site, repository } = admin;
  const treeAfter = await filesAt(repository, commit.id, '.');
  const treeBefore = new Map(treeAfter);
  for (const { path: file, before } of everyFile(commit))
    before ? treeBefore.set(file, before) : treeBefore.delete(file);
  const changed = new Set(commit.changes.map((change) => change.path));
  const folders = new Set([...strays].map((file) => path.posix.dirname(file)));
  const beside = [...treeAfter.keys()].filter((file) => folders.has(path.posix.dirname(file)));
  const files = [...new Set([...changed, ...beside])].filter((file) => findPlace(site, file));
  const [before, after] = await Promise.all([readPast(admin, treeBefore, files), readPast(admin, treeAfter, files)]);

  const identity = ({ file, values }: PastRecord): string =>
    `${placeOf(site, file).collection.path}/${keyOf(placeOf(site, file), file, values)}`;
  const gone = new Map([...before.values()].flatMap((each) => (after.has(each.file) ? [] : [[identity(each), each]])));
  const guessed = new Map(withMoves(site, commit).changes.map(({ path: file, from }) => [file, from]));
  const steps = [...after.values()].map((record): Step => {
    const origin = before.get(record.file) ?? gone.get(identity(record)) ?? before.get(guessed.get(record.file) ?? '');
    return { before: origin, after: record };
  });
  const deleted = [...gone.values()].filter((record) => !steps.some((step) => step.before === record));
  const isTouched = ({ before, after }: Step): boolean =>
    changed.has(after?.file ?? '') || [...filesOf(before), ...filesOf(after)].some((file) => strays.has(file.path));
  return [...steps.filter(isTouched), ...deleted.map((record) => ({ before: record, after: undefined }))];
}

/** What the admin did only to keep addresses working is left standing, and the undoing edit keeps them in its turn. */
function withoutAddressKeeping({ site }: Checkout, commit: LoggedCommit, steps: Step[]): Step[] {
  if (commit.byHand || commit.changes.length === 1) return steps;
  const moves = steps.filter(({ before, after }) => before && after && before.file !== after.file);
  if (moves.length === 1 && (commit.undoes ?? commit.action) === 'edit') return moves;
  return steps.filter(({ after }) => !after || placeOf(site, after.file).collection !== site.redirects);
}

function reversal(context: Context, before: PastRecord, after: PastRecord): RecordEdit {
  const { site, authoring, loaded, scratch } = context;
  const file = fileNow(site, loaded, after.file, after);
  const now = file && versionIn(context, loaded, file);
  const title = `“${titleOf(site, after.file, (now || after).values)}”`;
  if (!now) throw new Refused(409, `${title} has been deleted since, so nothing was undone. Bring it back first.`);
  const isAsLeft = now.hash === after.hash;
  if (!before.values || !after.values || !now.values) {
    if (!isAsLeft) throw changedSince(title);
    return { ...editOver(context, file, now), text: before.raw };
  }
  const fields = fieldsOf(site, authoring, file);
  const addresses = before.file === after.file ? {} : { formerly: after.values.formerly };
  const merged = mergeRecords(fields, {
    base: pastState(context, scratch, after),
    mine: pastState(context, scratch, before, addresses),
    theirs: stateOf(site, file, now),
  });
  const labels = [
    ...merged.placeClashes.map((part) => (part === 'group' ? 'Category' : 'Address')),
    ...merged.clashes.map(([top]) => fields.find(({ name }) => name === top)?.label ?? labelOf(String(top))),
  ];
  if (labels.length > 0) throw changedSince(`${title} (${[...new Set(labels)].join(', ')})`);
  const layout = isAsLeft ? before.raw : undefined;
  return { ...editOver(context, file, now), ...bringingBack(scratch, before, merged), layout };
}

/** The record that the commit added, unless it has gone already. */
function addition(context: Context, added: PastRecord): { file: string; base: string }[] {
  const { site, authoring, loaded, scratch } = context;
  const file = fileNow(site, loaded, added.file, added);
  const now = file && versionIn(context, loaded, file);
  if (!now) return [];
  const [fields, theirs] = [fieldsOf(site, authoring, file), stateOf(site, file, now)];
  const mine = pastState(context, scratch, added, { key: now.values?.key, formerly: now.values?.formerly });
  const { values } = mergeRecords(fields, { base: theirs, mine, theirs }).mine;
  const isAsAdded = added.values ? same(tidyValues(fields, values), now.values) : now.hash === added.hash;
  if (!isAsAdded) throw changedSince(`“${titleOf(site, file, now.values)}”`);
  return [{ file, base: now.hash }];
}

async function changesUndoing(context: Context, commit: FollowedCommit, person: Person): Promise<Change[]> {
  const { site, authoring, repository, loaded, scratch } = context;
  const files = commit.changes.filter((change) => !findPlace(site, change.path));
  const onDisk = await blobsOnDisk(
    repository,
    files.map((file) => file.path),
  );
  const blobNow = (file: FileChange): string | null => onDisk.get(file.path) ?? null;
  const strays = new Set(files.flatMap((file) => (blobNow(file) === file.after ? [] : file.path)));
  const steps = withoutAddressKeeping(context, commit, await stepsOf(context, commit, strays));
  const stored = everyFile(commit).flatMap(({ path: file, before }) => (before ? { path: file, blob: before } : []));
  await scratch.fetch([...stored, ...steps.flatMap(({ before, after }) => [...filesOf(before), ...filesOf(after)])]);

  const edited = steps.flatMap(({ before, after }) => (before && after ? { before, after } : []));
  const edits = edited.map(({ before, after }) => ({
    ...reversal(context, before, after),
    byEditor: person.role === 'editor',
  }));
  const leaving = steps.flatMap(({ before, after }) => (after && !before ? addition(context, after) : []));
  const planned = await authoring.editTogether(edits, new Set(leaving.map(({ file }) => file)));
  const all = [...(await authoring.remove(leaving)), ...planned.flatMap((each) => each.changes)];
  const changes = new Map(all.map((change) => [change.path, change]));

  function putBack(file: StoredFile): void {
    const present = loaded.tree.find(file.path);
    const base = present ? baseOf(present) : null;
    if (!changes.has(file.path))
      changes.set(file.path, { action: 'copy', path: file.path, base, from: scratch.copyOf(file).absolute });
  }

  for (const { before, after } of steps) {
    if (!before || after) continue;
    const file = fileNow(site, loaded, before.file, before);
    if (file && versionIn(context, loaded, file)?.hash !== before.hash)
      throw changedSince(`“${titleOf(site, file, before.values)}”`);
    if (file) continue;
    // A file that it shared may have gone since, with the last record that used it.
    const missing = filesOf(before).filter((each) => !loaded.tree.find(each.path));
    for (const each of [...stored.filter((one) => [before.file, before.overlay?.path].includes(one.path)), ...missing])
      putBack(each);
  }
  const merged = new Set(
    edited.flatMap(({ before, after }) => [...filesOf(before), ...filesOf(after)]).map((file) => file.path),
  );
  for (const file of files) {
    if (merged.has(file.path) || changes.has(file.path) || blobNow(file) === file.before) continue;
    if (strays.has(file.path)) throw changedSince(file.path);
    const present = loaded.tree.find(file.path);
    if (file.before) putBack({ path: file.path, blob: file.before });
    else if (present) changes.set(file.path, removing(present));
  }
  return [...changes.values()];
}

export async function undo(
  admin: Checkout & { publisher: Publisher },
  person: Person,
  id: string,
): Promise<PublishResult> {
  const [logged] = await readLog(admin.repository, ['--ignore-missing', '--no-walk', id]);
  if (!logged) throw new Refused(404, 'This change is no longer in the history.');
  const plain = logged.changes.filter((change) => change.path.split('/').every(isPlainName));
  const commit = await withOverlays(admin, { ...logged, changes: plain });
  return withScratch(admin, async (scratch) => {
    const changes = await changesUndoing({ ...admin, scratch, loaded: await admin.authoring.load() }, commit, person);
    const [subject, undoes] = [`Undo “${commit.subject}”`, commit.undoes ?? commit.action];
    return admin.publisher.publish({ changes, person, subject, action: 'undo', undoes });
  });
}
