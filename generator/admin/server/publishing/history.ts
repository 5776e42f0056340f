import path from 'node:path';
import type { Commit } from '../../api/publishing.ts';
import type { RecordKey } from '../../api/records.ts';
import type { Checkout } from '../checkout.ts';
import { type FileChange, type LoggedCommit, readBlobs, readLog } from '../git/log.ts';
import { findPlace, placeOf } from '../records/keys.ts';
import { titleOf } from '../records/summaries.ts';
import { versionFrom } from '../records/versions.ts';

export interface HistoryQuery {
  key?: RecordKey | undefined;
  skip?: number | undefined;
  deleted?: boolean | undefined;
}

const RECORDS_SHOWN = 50;

/** A new PDF or one more photo is part of a record's history, though its own file is the same. */
async function pathsOf({ site, authoring }: Checkout, key: RecordKey): Promise<string[]> {
  if (placeOf(site, key).collection.layout === 'folder') return [path.posix.dirname(key)];
  const record = (await authoring.load()).records.find(({ file }) => file.path === key);
  return [key, ...(record?.files ?? []).map((file) => file.path)];
}

/** Those that are still gone. One that was moved to another category was never deleted. */
async function deletions({ site, authoring, repository }: Checkout): Promise<LoggedCommit[]> {
  const present = new Set((await authoring.list()).map(({ collection, slug }) => `${collection}/${slug}`));
  function isGone(change: FileChange): boolean {
    const place = findPlace(site, change.path);
    return place !== undefined && !present.has(`${place.collection.path}/${place.slug}`);
  }
  const commits = await readLog(repository, ['--diff-filter=D', '--no-merges', '--', '.']);
  return commits
    .map((commit) => ({ ...commit, changes: commit.changes.filter(isGone) }))
    .filter(({ changes }) => changes.length > 0);
}

async function described(checkout: Checkout, commits: readonly LoggedCommit[], key?: RecordKey): Promise<Commit[]> {
  const { site, authoring, repository } = checkout;
  const sorted = commits.map(({ changes, ...commit }) => {
    const records = changes.filter((change) => findPlace(site, change.path));
    const shown = records.filter((change) => !key || change.path === key).slice(0, RECORDS_SHOWN);
    return {
      commit,
      shown,
      more: records.length - shown.length,
      files: changes.filter((each) => !records.includes(each)),
    };
  });
  const ids = sorted.flatMap(({ shown }) => shown.flatMap(({ before, after }) => [before ?? [], after ?? []].flat()));
  const blobs = await readBlobs(repository, [...new Set(ids)]);
  return sorted.map(({ commit, shown, more, files }) => ({
    ...commit,
    records: shown.map((change) => {
      const before = versionFrom(authoring, change.path, blobs.get(change.before ?? ''));
      const after = versionFrom(authoring, change.path, blobs.get(change.after ?? ''));
      const title = titleOf(site, change.path, (after ?? before)?.values);
      return { key: change.path, collection: placeOf(site, change.path).collection.path, title, before, after };
    }),
    moreRecords: more,
    files: files.map((file) => ({
      path: file.path,
      change: !file.before ? 'added' : file.after ? 'changed' : 'removed',
    })),
  }));
}

export async function readHistory(
  checkout: Checkout,
  { key, skip = 0, deleted }: HistoryQuery,
  count = 20,
): Promise<{ commits: Commit[]; more: boolean }> {
  const paths = key ? await pathsOf(checkout, key) : ['.'];
  const found = deleted
    ? (await deletions(checkout)).slice(skip)
    : await readLog(checkout.repository, [`--skip=${skip}`, `-${count + 1}`, '--full-diff', '--', ...paths]);
  return { commits: await described(checkout, found.slice(0, count), key), more: found.length > count };
}
