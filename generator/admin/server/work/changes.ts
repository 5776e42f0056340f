import type { RecordChanges, RecordEdit } from '../../../authoring/types.ts';
import type { Person } from '../../api/people.ts';
import type { Work } from '../../api/records.ts';
import type { Checkout } from '../checkout.ts';
import { placeOf } from '../records/keys.ts';
import { Refused } from '../refused.ts';
import type { Uploads } from '../uploads/uploads.ts';

export type Unsaved = Pick<Work, 'key' | 'base' | 'edit'>;

export function recordEditOf(
  { site, uploads }: Checkout & { uploads: Uploads },
  { key, base, edit }: Unsaved,
): RecordEdit {
  const { collection, slug, group } = placeOf(site, key);
  const files = Object.entries(edit.files).flatMap(([name, hash]) => {
    const stored = hash && uploads.fileOf(hash);
    if (hash && !stored) throw new Refused(422, `The server no longer has ${name}. Remove it, and add it again.`);
    return stored ? [[name, stored]] : [];
  });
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

/** What publishing the work would do to the files. */
export function changesOf(
  admin: Checkout & { uploads: Uploads },
  work: Unsaved,
  person?: Person,
): Promise<RecordChanges> {
  return admin.authoring.edit({ ...recordEditOf(admin, work), byEditor: person?.role === 'editor' });
}
