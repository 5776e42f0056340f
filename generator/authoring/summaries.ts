// What records are called, where they are shown, and the links between them.
import path from 'node:path';
import { formatDate } from '../../runtime/shared/text/dates.ts';
import { labelOf, type Values } from '../../templates/kit/description.ts';
import type { Route, Site } from '../../templates/kit/site.ts';
import { referencingRecords } from '../content/cross-references.ts';
import type { LoadedContent } from '../content/load.ts';
import type { LoadedRecord } from '../content/record.ts';
import { titleOf } from './naming.ts';

function routesOf(site: Site, { content }: LoadedContent, today: string): Route[] {
  return content ? site.routes(content, today) : [];
}

/** Finds a record's own page, or else the one that shows it with the fewest others. */
export function addressFinder(
  site: Site,
  loaded: LoadedContent,
  today: string,
): (record: LoadedRecord) => string | undefined {
  const addresses = new Map<string, string>();
  const ranked = routesOf(site, loaded, today)
    .filter((route) => !route.redirectTo)
    .sort((a, b) => Number(a.unlisted ?? 0) - Number(b.unlisted ?? 0) || a.records.length - b.records.length);
  for (const { path, records } of ranked) {
    for (const { source } of records) if (!addresses.has(source)) addresses.set(source, path);
  }
  return ({ entry, collection, file }) => (entry && collection.address?.(entry)) ?? addresses.get(file.path);
}

export function dateOf({ entry }: LoadedRecord): string | undefined {
  const { date } = (entry ?? {}) as { date?: unknown };
  return typeof date === 'string' ? date : undefined;
}

export function nameOf(record: LoadedRecord): string {
  const { collection, entry, slug } = record;
  if (collection.layout === 'single') return collection.label ?? labelOf(collection.noun);
  const date = dateOf(record);
  return titleOf(collection, (entry ?? {}) as Values) || (date ? formatDate(date) : slug);
}

/** The records with a link that leads to a page, a part of a page or a document that is there only for `record`. */
export function referrersOf(site: Site, loaded: LoadedContent, today: string, record: LoadedRecord): string[] {
  const { collection, entry, slug } = record;
  const pathsOf = (content: LoadedContent): string[] => routesOf(site, content, today).map((route) => route.path);
  const name = Object.keys(site.collections).find((key) => site.collections[key] === collection) ?? '';
  const all = loaded.content?.[name];
  const isNeeded = collection.layout === 'single' || collection.required?.includes(slug);
  const rest = Array.isArray(all) && !isNeeded && { ...loaded.content, [name]: all.filter((each) => each !== entry) };
  const remaining = new Set(rest ? pathsOf({ ...loaded, content: rest as LoadedContent['content'] }) : []);
  const address = addressFinder(site, loaded, today)(record);
  const own = new Set([
    ...(rest ? pathsOf(loaded).filter((path) => !remaining.has(path)) : [address]),
    ...record.documents.map(({ download }) => download.path),
  ]);
  const leadsHere = (to: string): boolean => {
    const [page = '', anchor] = to.replace(/\?[^#]*/, '').split('#');
    const plain = path.posix.resolve('/', page);
    if (!to.startsWith('/')) return false;
    return own.has(plain) || (anchor !== undefined && plain === address?.split('#')[0] && anchor.endsWith(slug));
  };
  const referencing = referencingRecords(record, loaded.records);
  return loaded.records
    .filter((other) => other !== record && (referencing.includes(other) || other.links.some(({ to }) => leadsHere(to))))
    .map((other) => other.file.path);
}
