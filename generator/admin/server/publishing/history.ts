import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import pLimit from 'p-limit';
import { countOf } from '../../../../runtime/shared/text/count.ts';
import { FROM } from '../../../../templates/kit/french-fields.ts';
import { overlayPathOf } from '../../../content/layout.ts';
import { filesRead } from '../../../content/record.ts';
import type { Commit, RecordChange } from '../../api/publishing.ts';
import type { RecordKey } from '../../api/records.ts';
import type { Checkout } from '../checkout.ts';
import { type FileChange, type LoggedCommit, readBlobs, readLog } from '../git/log.ts';
import { BY_ADMIN } from '../git/trailers.ts';
import { findPlace, placeOf } from '../records/keys.ts';
import { titleOf } from '../records/summaries.ts';
import { versionFrom } from '../records/versions.ts';
import { type FollowedCommit, withMoves, withOverlays } from './record-changes.ts';

// Made when the history is read, so that commits made by hand and by older admins have one too.

const MOST_NAMED = 3;

const verbOf = ({ before, after }: Record<'before' | 'after', unknown>): string =>
  !before ? 'add' : after ? 'edit' : 'delete';

function someOf(names: readonly string[]): string {
  const more = names.length - MOST_NAMED;
  return names.slice(0, MOST_NAMED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

function changedFields({ authoring }: Checkout, { collection, before, after }: RecordChange): string[] {
  const [was, now] = [before?.values, after?.values];
  const fields = authoring.collections.find((each) => each.path === collection)?.fields ?? [];
  const changed = fields.filter(({ name }) => was && now && !isDeepStrictEqual(was[name], now[name]));
  // The source of a translation is only worth naming when nothing else changed.
  const named = changed.filter(({ name }) => !name.endsWith(FROM));
  return (named.length > 0 ? named : changed).map(({ label }) => label);
}

/** Such as "add 2 pages, edit 1 member". */
function tally({ site }: Checkout, { changes }: FollowedCommit): string {
  const records = changes.filter((change) => findPlace(site, change.path));
  const kinds = (records.length > 0 ? records : changes).map((change) => ({
    verb: verbOf(change),
    collection: findPlace(site, change.path)?.collection,
  }));
  const parts = ['add', 'edit', 'delete'].flatMap((verb) => {
    const theirs = kinds.filter((kind) => kind.verb === verb).map(({ collection }) => collection);
    const [first] = theirs;
    if (theirs.length === 0) return [];
    // Not every noun can be counted: "minutes", "site settings".
    const isCountable = theirs.every((each) => each === first) && !/[sy]$/.test(first?.noun ?? '');
    return `${verb} ${countOf(theirs.length, isCountable ? (first?.noun ?? 'file') : 'record')}`;
  });
  return parts.join(', ');
}

/** Says what changed. `shown` is the commit's records, or the one whose history this is. */
function commitTitle(checkout: Checkout, commit: FollowedCommit, shown: readonly RecordChange[]): string {
  const { site } = checkout;
  const only = shown.length === 1 ? shown[0] : undefined;
  const files = commit.changes.filter((change) => !findPlace(site, change.path));
  const isAlone = commit.changes.length - files.length <= 1;
  const isEdit = only ? verbOf(only) === 'edit' : isAlone;
  const fields = only ? [...(only.movedFrom ? ['Moved'] : []), ...changedFields(checkout, only)] : [];
  const details = fields.length === 0 && isAlone ? files.map((file) => path.posix.basename(file.path)) : fields;

  let what = commit.subject;
  if (commit.byHand && only) {
    const { noun, layout } = placeOf(site, only.key).collection;
    what = `${verbOf(only)} ${noun}${layout === 'single' ? '' : `: ${only.title}`}`;
  } else if (commit.byHand) what = tally(checkout, commit) || what;
  return what.charAt(0).toUpperCase() + what.slice(1) + (isEdit && details.length > 0 ? ` (${someOf(details)})` : '');
}

interface HistoryQuery {
  key?: RecordKey | undefined;
  skip?: number | undefined;
  deleted?: boolean | undefined;
  /** Leaves out what was committed by hand, and the admin's own merges. */
  byStaff?: boolean;
}

/** In one record's history, `key` is the name that it had then. */
type Found = FollowedCommit & { key?: RecordKey };

const RECORDS_SHOWN = 50;

/** A new PDF or one more photo is part of a record's history, though its own file is the same. */
async function pathsOf({ site, authoring }: Checkout, key: RecordKey): Promise<string[]> {
  if (placeOf(site, key).collection.layout === 'folder') return [path.posix.dirname(key)];
  const record = (await authoring.load()).records.find(({ file }) => file.path === key);
  return [key, overlayPathOf(key), ...(record ? filesRead(record) : []).map((file) => file.path)];
}

async function followed(checkout: Checkout, commit: LoggedCommit): Promise<FollowedCommit> {
  return withMoves(checkout.site, await withOverlays(checkout, commit));
}

/** One at a time, since each may start git. */
function followedAll(checkout: Checkout, commits: readonly LoggedCommit[]): Promise<FollowedCommit[]> {
  return pLimit(1).map(commits, (commit) => followed(checkout, commit));
}

/** Its newest `count` commits, under each name that it has had. */
async function commitsOf(checkout: Checkout, key: RecordKey, count: number, start: string[] = []): Promise<Found[]> {
  const choice = [`-${count}`, '--full-diff', ...start, '--', ...(await pathsOf(checkout, key))];
  const found: Found[] = [];
  for (const logged of await readLog(checkout.repository, choice)) {
    const commit = await followed(checkout, logged);
    found.push({ ...commit, key });
    const from = commit.changes.find((change) => change.path === key)?.from;
    if (from) return [...found, ...(await commitsOf(checkout, from, count - found.length, [`${commit.id}^`]))];
  }
  return found;
}

/** Those that are still gone. One that was moved or renamed was never deleted. */
async function deletions(checkout: Checkout): Promise<Found[]> {
  const { site, authoring, repository } = checkout;
  const present = new Set((await authoring.load()).records.map(({ collection, slug }) => `${collection.path}/${slug}`));
  function isGone(change: FileChange): boolean {
    const place = findPlace(site, change.path);
    return !change.after && place !== undefined && !present.has(`${place.collection.path}/${place.slug}`);
  }
  const commits = await readLog(repository, ['--diff-filter=AD', '--no-merges', '--', '.']);
  const removing = commits.filter(({ changes }) => changes.some(isGone));
  return (await followedAll(checkout, removing))
    .map((commit) => ({ ...commit, changes: commit.changes.filter(isGone) }))
    .filter(({ changes }) => changes.length > 0);
}

async function described(checkout: Checkout, commits: readonly Found[]): Promise<Commit[]> {
  const { site, authoring, repository } = checkout;
  const sorted = commits.map(({ changes, key, ...commit }) => {
    const records = changes.filter((change) => findPlace(site, change.path));
    const shown = records
      .filter((change) => !key || change.path === key || change.from === key)
      .slice(0, RECORDS_SHOWN);
    const files = changes.filter((each) => !records.includes(each));
    return { commit, changes, shown, files, more: records.length - shown.length };
  });
  const ids = sorted.flatMap(({ shown }) =>
    shown.flatMap(({ before, after, overlay }) =>
      [before, after, overlay?.before, overlay?.after].flatMap((id) => id ?? []),
    ),
  );
  const blobs = await readBlobs(repository, [...new Set(ids)]);
  return sorted.map(({ commit, changes, shown, more, files }) => {
    const records = shown.map((change) => {
      const [before = null, after = null] = (['before', 'after'] as const).map((side) =>
        versionFrom(authoring, change.path, blobs.get(change[side] ?? ''), blobs.get(change.overlay?.[side] ?? '')),
      );
      const title = titleOf(site, change.path, (after ?? before)?.values);
      const collection = placeOf(site, change.path).collection.path;
      return { key: change.path, movedFrom: change.from, collection, title, before, after };
    });
    return {
      ...commit,
      title: commitTitle(checkout, { ...commit, changes }, records),
      records,
      moreRecords: more,
      files: files.map((file) => ({
        path: file.path,
        change: !file.before ? 'added' : file.after ? 'changed' : 'removed',
      })),
    };
  });
}

async function find(
  checkout: Checkout,
  { key, skip = 0, deleted, byStaff }: HistoryQuery,
  count: number,
): Promise<Found[]> {
  if (deleted) return (await deletions(checkout)).slice(skip);
  if (key) return (await commitsOf(checkout, key, skip + count)).slice(skip);
  const whose = byStaff ? ['--no-merges', `--grep=^${BY_ADMIN}$`] : [];
  const choice = [...whose, `--skip=${skip}`, `-${count}`, '--full-diff', '--', '.'];
  return followedAll(checkout, await readLog(checkout.repository, choice));
}

export async function readHistory(
  checkout: Checkout,
  query: HistoryQuery,
  count = 20,
): Promise<{ commits: Commit[]; more: boolean }> {
  const found = await find(checkout, query, count + 1);
  return { commits: await described(checkout, found.slice(0, count)), more: found.length > count };
}
