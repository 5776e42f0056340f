import type { Conflict as FileConflict } from '../../../authoring/types.ts';
import type { PushConflict } from '../../api/publishing.ts';
import type { Conflict, Work } from '../../api/records.ts';
import type { Checkout } from '../checkout.ts';
import { readBlobs } from '../git/log.ts';
import type { RemoteState } from '../git/remote.ts';
import { findPlace } from '../records/keys.ts';
import { titleOf } from '../records/summaries.ts';
import { versionFrom, versionOf } from '../records/versions.ts';
import { Refused } from '../refused.ts';
import { mergeValues } from '../work/merge.ts';

type Parts = Pick<Checkout, 'site' | 'authoring' | 'repository'>;

/** Only a form's own record can be merged. Any other file that has changed is a reason to look again. */
export async function conflictOf(parts: Parts, files: readonly FileConflict[], work?: Work): Promise<Conflict> {
  if (!work || !files.some(({ path }) => path === work.key)) {
    const names = files.map(({ path }) => path).join(', ');
    throw new Refused(409, `Nothing was changed, because somebody else has changed ${names}. Look at it again first.`);
  }
  const { key, base, edit } = work;
  const theirs = versionOf(await parts.authoring.read(key));
  const by = await parts.repository.git(['log', '-1', '--format=%aN', '--', key]);
  const mine = (edit.raw === undefined ? edit.values : parts.authoring.valuesOf(key, edit.raw)) ?? {};
  const both = theirs?.values ? mergeValues(base?.values ?? {}, mine, theirs.values) : { merged: mine, clashes: [] };
  return { key, base, mine: edit, theirs, by: by || undefined, ...both };
}

/** A file outside the content folder is named from the repository's root, after a slash. */
export function conflictKey(prefix: string, file: string): string {
  return file.startsWith(prefix) ? file.slice(prefix.length) : `/${file}`;
}

export async function pushConflicts(parts: Parts, conflict: RemoteState['conflict']): Promise<PushConflict[]> {
  if (!conflict) return [];
  const { files, sides } = conflict;
  const names = files.flatMap((file) => [`${sides.here}:${file}`, `${sides.remote}:${file}`]);
  const blobs = await readBlobs(parts.repository, names);
  return files.map((file) => {
    const key = conflictKey(parts.repository.prefix, file);
    const collection = findPlace(parts.site, key)?.collection;
    const [here = null, remote = null] = [sides.here, sides.remote].map((commit) => {
      const bytes = blobs.get(`${commit}:${file}`);
      return collection ? versionFrom(parts.authoring, key, bytes) : bytes ? { hash: commit, raw: '' } : null;
    });
    const title = collection ? titleOf(parts.site, key, (here ?? remote)?.values) : key;
    return { key, collection: collection?.path, title, here, remote };
  });
}
