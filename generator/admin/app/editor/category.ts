import type { FieldDescription } from '../../../../templates/kit/description.ts';
import { CATEGORY, type CollectionInfo } from '../../api/records.ts';

/** The category as if it were a field, so that it is labelled, checked and compared like one. */
export function categoryField({ groups }: CollectionInfo): FieldDescription {
  return { kind: 'choice', name: CATEGORY, label: 'Category', help: '', required: true, choices: groups ?? [] };
}

export function fieldsWithCategory(collection: CollectionInfo): FieldDescription[] {
  return [categoryField(collection), ...collection.fields];
}
