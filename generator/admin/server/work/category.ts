// A category is a folder, not a field, but a form asks for it like one.
import type { Site } from '../../../../templates/kit/site.ts';
import { CATEGORY, type FieldProblem, type RecordKey } from '../../api/records.ts';
import { placeOf } from '../records/keys.ts';
import { titleOf } from '../records/summaries.ts';
import type { Unsaved } from './changes.ts';

export function lacksCategory(site: Site, { key, edit }: Unsaved): boolean {
  const { collection, group } = placeOf(site, key);
  return collection.groups !== undefined && !edit.group && !group;
}

export function categoryProblem(site: Site, key: RecordKey): FieldProblem {
  return { severity: 'error', key, title: titleOf(site, key), path: [CATEGORY], message: 'Choose one.', hint: '' };
}
