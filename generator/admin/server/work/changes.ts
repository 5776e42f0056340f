import type { RecordChanges } from '../../../authoring/types.ts';
import type { Work } from '../../api/records.ts';
import type { Admin } from '../admin.ts';
import { placeOf } from '../records/keys.ts';
import { Refused } from '../refused.ts';

/** What publishing the work would do to the files. */
export function changesOf(
  { site, authoring, uploads }: Pick<Admin, 'site' | 'authoring' | 'uploads'>,
  { key, base, edit }: Pick<Work, 'key' | 'base' | 'edit'>,
): Promise<RecordChanges> {
  const { collection, slug, group } = placeOf(site, key);
  const files = Object.entries(edit.files).flatMap(([name, hash]) => {
    const stored = hash && uploads.fileOf(hash);
    if (hash && !stored) throw new Refused(422, `The server no longer has ${name}. Remove it, and add it again.`);
    return stored ? [[name, stored]] : [];
  });
  return authoring.edit({
    collection: collection.path,
    original: base && slug ? { file: key, base: base.hash, text: base.raw, values: base.values } : undefined,
    // A record that was deleted under somebody's work comes back under its old name.
    slug: edit.name || slug,
    group: edit.group || group,
    ...(edit.raw === undefined ? { values: edit.values } : { text: edit.raw }),
    uploads: Object.fromEntries(files),
  });
}
