import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { storedKeys } from '../../../../runtime/server/staff/wording.ts';
import { STORE_DEADLINE } from '../../../../runtime/server/store/store.ts';
import { withDeadline } from '../../../../runtime/shared/forms/deadline.ts';
import { slugify } from '../../../../runtime/shared/text/fold.ts';
import type { Collection } from '../../../../templates/kit/collection.ts';
import type { Value } from '../../../../templates/kit/description.ts';
import type { Site } from '../../../../templates/kit/site.ts';
import { mergeRecords, type PlacedValues } from '../../../authoring/merge.ts';
import { withUniqueKey } from '../../../authoring/naming.ts';
import { keyOf } from '../../../authoring/record-edit.ts';
import type { RecordChanges, RecordEdit } from '../../../authoring/types.ts';
import { isGroup } from '../../../authoring/values.ts';
import { hashOf } from '../../../common/files.ts';
import type { Person } from '../../api/people.ts';
import {
  ADDRESS,
  CATEGORY,
  type Conflict,
  type Edit,
  type FieldProblem,
  type FileInfo,
  type RecordKey,
  type Work,
} from '../../api/records.ts';
import type { Checkout } from '../checkout.ts';
import type { Submissions } from '../inbox/submissions.ts';
import { findPlace, placeOf } from '../records/keys.ts';
import { titleOf } from '../records/summaries.ts';
import { fieldsOf, stateOf, versionIn } from '../records/versions.ts';
import { Refused } from '../refused.ts';
import type { Uploads } from '../uploads/uploads.ts';
import type { WorkStore } from './store.ts';

// Lays somebody's work over its record as that is now.

export type Unsaved = Pick<Work, 'key' | 'base' | 'edit'>;
export type MergedWork = Omit<Conflict, 'by' | 'files'>;
type Given = Value | undefined;

/** Without the ways of saying "not given", which differ between a file and a form. */
function given(value: Given): Given {
  if (Array.isArray(value)) return value.length > 0 ? value.map((item) => given(item) ?? '') : undefined;
  if (!isGroup(value)) return value || undefined;
  const entries = Object.entries(value).map(([name, each]) => [name, given(each)]);
  const kept = entries.filter(([, each]) => each !== undefined);
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

export function isSameEdit(a: Edit, b: Edit): boolean {
  const typed = (edit: Edit): Given => given({ ...edit, files: '' });
  return isDeepStrictEqual(typed(a), typed(b)) && isDeepStrictEqual(a.files, b.files);
}

/** Undefined when nothing has been published under the work. With no `clashes`, `mine` can be published as it is. */
export async function mergeWork(admin: Parts, { key, base, edit }: Unsaved): Promise<MergedWork | undefined> {
  const { site, authoring, uploads } = admin;
  const theirs = versionIn(admin, await authoring.load(), key);
  const isAsFound =
    theirs?.hash === base?.hash &&
    (base?.file ?? key) === key &&
    isDeepStrictEqual(base?.files ?? theirs?.files, theirs?.files);
  if (isAsFound) return undefined;
  const about = { key, base, theirs };
  if (!theirs?.values || edit.raw !== undefined) {
    const yielded = { ...edit, values: theirs?.values ?? {}, raw: theirs?.values ? undefined : theirs?.raw };
    return { ...about, mine: edit, yielded, clashes: [[]] };
  }

  const started = stateOf(site, key, base);
  const uploaded = Object.entries(edit.files).flatMap(([name, hash]) => {
    const file = hash && uploads.fileOf(hash);
    return file ? [[name, hashOf(readFileSync(file))]] : [];
  });
  const now = stateOf(site, key, theirs);
  const merged = mergeRecords(fieldsOf(site, authoring, key), {
    base: started,
    mine: {
      values: edit.values,
      slug: slugify(edit.name ?? '') || started.slug,
      group: edit.group || started.group,
      files: { ...started.files, ...Object.fromEntries(uploaded) },
    },
    theirs: now,
  });
  const files = Object.fromEntries(
    [...merged.brought].flatMap(([name, was]) => (edit.files[was] ? [[name, edit.files[was]]] : [])),
  );
  const editOf = ({ values, group, slug }: PlacedValues): Edit => ({
    ...{ values, group, files },
    ...((slug !== now.slug || merged.placeClashes.includes('slug')) && { name: slug }),
  });
  const clashes = [...merged.placeClashes.map((part) => [part === 'group' ? CATEGORY : ADDRESS]), ...merged.clashes];
  return { ...about, mine: editOf(merged.mine), yielded: editOf(merged.theirs), clashes };
}

// A category is a folder, not a field, but a form asks for it like one.

export function lacksCategory(site: Site, { key, edit }: Unsaved): boolean {
  const { collection, group } = placeOf(site, key);
  return collection.groups !== undefined && !edit.group && !group;
}

export function categoryProblem(site: Site, key: RecordKey): FieldProblem {
  return { severity: 'error', key, title: titleOf(site, key), path: [CATEGORY], message: 'Choose one.', hint: '' };
}

export function uploadsIn({ uploads }: { uploads: Uploads }, edit: Edit): FileInfo[] {
  return Object.entries(edit.files).flatMap(([name, hash]) => {
    const upload = hash && uploads.find(hash, name);
    return upload ? { ...upload.file, name } : [];
  });
}

export function storedUpload(uploads: Uploads, hash: string, name: string): string {
  const stored = uploads.fileOf(hash);
  if (!stored) throw new Refused(422, `The server no longer has ${name}. Remove it, and add it again.`);
  return stored;
}

export function recordEditOf({ site, uploads }: Parts, { key, base, edit }: Unsaved): RecordEdit {
  const { collection, slug, group } = placeOf(site, key);
  const files = Object.entries(edit.files).flatMap(([name, hash]) =>
    hash ? [[name, storedUpload(uploads, hash, name)]] : [],
  );
  return {
    collection: collection.path,
    original: base && slug ? { file: key, base: base.hash, text: base.raw, values: base.values } : undefined,
    // A record that was deleted under somebody's work comes back under its old name.
    slug: edit.name || slug,
    group: edit.group || group,
    ...(edit.raw === undefined ? { values: edit.values } : { text: edit.raw }),
    uploads: Object.fromEntries(files),
  };
}

/** A preview does without the stores, since it keeps no key. */
type Parts = Checkout & { uploads: Uploads; work?: WorkStore; submissions?: Submissions };

/** Those that stored data refers to. Nothing, when the store is out of reach. */
export async function keysInStore(submissions: Submissions, { storedAs }: Collection): Promise<string[] | undefined> {
  if (!storedAs) return [];
  const asking = submissions.use(({ store }) => storedKeys(store, storedAs));
  return withDeadline(asking, STORE_DEADLINE).catch(() => undefined);
}

/** Keeps a new record from inheriting what is stored about a deleted one: submissions, or somebody's work. */
async function asNewcomer({ site, work, submissions }: Parts, { key, edit }: Unsaved): Promise<Partial<RecordEdit>> {
  const { collection, slug } = placeOf(site, key);
  if (slug || !work || !submissions) return {};
  const others = work.list().filter((each) => each.base && findPlace(site, each.key)?.collection === collection);
  const files = others.map((each) => each.key);
  const keys = others.map((each) => keyOf({ collection }, each.key, each.base?.values));
  const stored = await keysInStore(submissions, collection);
  if (stored) return { taken: { keys: [...keys, ...stored], files } };
  return { taken: { keys, files }, values: withUniqueKey(collection, edit.values, key) };
}

/** What publishing the work would do to the files, with its author's choice wherever another's clashes. */
export async function changesOf(admin: Parts, work: Unsaved, person?: Person): Promise<RecordChanges> {
  const merged = await mergeWork(admin, work);
  return changesOfMerged(admin, merged ? { key: work.key, base: merged.theirs, edit: merged.mine } : work, person);
}

export async function changesOfMerged(admin: Parts, rebased: Unsaved, person?: Person): Promise<RecordChanges> {
  return admin.authoring.edit({
    ...recordEditOf(admin, rebased),
    ...(await asNewcomer(admin, rebased)),
    byEditor: person?.role === 'editor',
  });
}
