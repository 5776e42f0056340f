import type { Collection } from '../../../../templates/kit/collection.ts';
import type { Site } from '../../../../templates/kit/site.ts';
import { recordFilesOf } from '../../../content/layout.ts';
import type { ContentFile } from '../../../content/tree.ts';
import type { Person } from '../../api/people.ts';
import type { RecordKey } from '../../api/records.ts';
import { Refused } from '../refused.ts';

export interface RecordPlace {
  collection: Collection;
  /** Missing for a record that has never been published. */
  slug: string | undefined;
  group: string;
}

/** One step of a path, which can neither climb out of its folder nor hide in it. */
export function isPlainName(name: string): boolean {
  return /^[^./\\\p{Cc}][^/\\\p{Cc}]{0,199}$/u.test(name);
}

/** Undefined for anything that is not a record's key, such as a photo's path. */
export function findPlace({ collections }: Site, key: string): RecordPlace | undefined {
  if (!key.split('/').every(isPlainName)) return undefined;
  const [, newIn] = /^new:([^:]+):[a-z\d-]+$/i.exec(key) ?? [];
  for (const collection of Object.values(collections)) {
    if (collection.path === newIn && collection.layout !== 'single') return { collection, slug: undefined, group: '' };
    const [found] = recordFilesOf(collection, [{ path: key } as ContentFile]);
    if (found) return { collection, slug: found.slug, group: found.group };
  }
  return undefined;
}

export function placeOf(site: Site, key: RecordKey): RecordPlace {
  const place = findPlace(site, key);
  if (!place) throw new Refused(404, 'There is no such record.');
  return place;
}

export function mayChange({ role }: Person, { ownersOnly }: Collection): boolean {
  return role === 'owner' || !ownersOnly;
}

/** The record's place, if this person may change it. */
export function ownPlaceOf(site: Site, key: RecordKey, person: Person): RecordPlace {
  const place = placeOf(site, key);
  if (!mayChange(person, place.collection)) throw new Refused(403, 'Only an owner can change this.');
  return place;
}
