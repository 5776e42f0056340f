// Publishes one person's work, merged with whatever was published under it.

import pLimit from 'p-limit';
import { filesRead } from '../../../content/record.ts';
import type { Person } from '../../api/people.ts';
import type { PublishResult } from '../../api/publishing.ts';
import type { Conflict, RecordKey } from '../../api/records.ts';
import type { Checkout } from '../checkout.ts';
import type { Previews } from '../preview/previews.ts';
import { filesOf } from '../records/files.ts';
import { ownPlaceOf } from '../records/keys.ts';
import { titleOf } from '../records/summaries.ts';
import type { Uploads } from '../uploads/uploads.ts';
import { changesOfMerged, isSameEdit, lacksCategory, type MergedWork, mergeWork, uploadsIn } from '../work/changes.ts';
import { currentKey } from '../work/current-key.ts';
import type { WorkStore } from '../work/store.ts';
import type { Publisher } from './publisher.ts';

type Parts = Checkout & { work: WorkStore; uploads: Uploads; previews: Previews; publisher: Publisher };

/** A merge holds only until the next change is published, and a second press must find the first one finished. */
export const oneAtATime = pLimit(1);

async function conflictOf(admin: Parts, merged: MergedWork): Promise<Conflict> {
  const record = (await admin.authoring.load()).records.find(({ file }) => file.path === merged.key);
  const published = record ? filesOf(record) : [];
  const paths = [merged.key, ...(record ? filesRead(record) : []).map(({ path }) => path)];
  const by = await admin.repository.git(['log', '-1', '--format=%aN', '--', ...paths]);
  return { ...merged, by: by || undefined, files: [...published, ...uploadsIn(admin, merged.mine)] };
}

export async function publishWork(admin: Parts, person: Person, asked: RecordKey): Promise<PublishResult> {
  const key = await currentKey(admin, asked);
  const { collection } = ownPlaceOf(admin.site, key, person);
  const work = admin.work.get(key, person.id);
  if (!work) return { outcome: 'unchanged' };
  if (lacksCategory(admin.site, work)) {
    return { outcome: 'invalid', problems: (await admin.previews.refresh(key, person)).problems };
  }
  const merged = await mergeWork(admin, work);
  if (merged?.clashes.length) return { outcome: 'conflict', conflicts: [await conflictOf(admin, merged)] };
  const [base, edit] = merged ? [merged.theirs, merged.mine] : [work.base, work.edit];
  const { file, changes } = await changesOfMerged(admin, { key, base, edit }, person);
  const values = edit.raw === undefined ? edit.values : admin.authoring.valuesOf(file, edit.raw);
  const what =
    collection.layout === 'single' ? collection.noun : `${collection.noun}: ${titleOf(admin.site, file, values)}`;
  const subject = `${base ? 'Edit' : 'Add'} ${what}`;
  const result = await admin.publisher.publish({ changes, person, subject, action: base ? 'edit' : 'add', file, work });
  if (result.outcome === 'published' || result.outcome === 'unchanged') {
    // Publishing a colleague's work as it stands finishes it for them too.
    const finished = [...admin.work.list(key), ...admin.work.list(file)].filter(
      (each) => isSameEdit(each.edit, work.edit) && each.base?.hash === work.base?.hash,
    );
    for (const each of finished) admin.work.discard(each.key, each.author.id);
  }
  return result;
}
