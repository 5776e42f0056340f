// The addresses of the app's own screens.
import type { CollectionInfo, RecordKey } from '../../api/records.ts';

/** Slashes and colons are left readable. */
function inQuery(key: RecordKey): string {
  return encodeURIComponent(key).replace(/%2F|%3A/g, decodeURIComponent);
}

/** With the path of a field, the editor opens at it. */
export function editPath(key: RecordKey, field: readonly (string | number)[] = []): string {
  return `/edit?record=${inQuery(key)}${field.length > 0 ? `&field=${inQuery(field.join('.'))}` : ''}`;
}

export function historyPath(key: RecordKey): string {
  return `/history?record=${inQuery(key)}`;
}

/** A collection's list, or its one record. */
export function collectionPath({ path, key }: CollectionInfo): string {
  return key ? editPath(key) : `/content/${path}`;
}

export function newPath({ path }: CollectionInfo, group?: string): string {
  return `/content/${path}/new${group ? `?group=${encodeURIComponent(group)}` : ''}`;
}

export function newKey({ path }: CollectionInfo): RecordKey {
  return `new:${path}:${crypto.getRandomValues(new Uint32Array(2)).join('-')}`;
}

/** Where visitors see a page, if the site's address is known. */
export function liveUrl(siteUrl: string | undefined, address: string | undefined): string | undefined {
  return siteUrl && address ? siteUrl + address.replace(/^\//, '') : undefined;
}

/** In the query, because a member's key may hold a slash. */
export function accountPath(id: string): string {
  return `/accounts/account?${new URLSearchParams({ id })}`;
}
