// Records as a list shows them, and the links between them.
import path from 'node:path';
import { formatDate } from '../../runtime/shared/text/dates.ts';
import { labelOf, type Values } from '../../templates/kit/description.ts';
import type { Route, Site } from '../../templates/kit/site.ts';
import { referencingRecords } from '../content/cross-references.ts';
import type { LoadedContent } from '../content/load.ts';
import type { LoadedRecord } from '../content/record.ts';
import { titleOf } from './naming.ts';
import type { RecordSummary } from './types.ts';

function routesOf(site: Site, { content }: LoadedContent, today: string): Route[] {
  return content ? site.routes(content, today) : [];
}

/** By record: of the pages that show it, the one that shows the fewest others, and its own before any other. */
function addressesIn(routes: readonly Route[]): Map<string, string> {
  const addresses = new Map<string, string>();
  const ranked = routes
    .filter((route) => !route.redirectTo)
    .sort((a, b) => Number(a.unlisted ?? 0) - Number(b.unlisted ?? 0) || a.records.length - b.records.length);
  for (const { path, records } of ranked) {
    for (const { source } of records) if (!addresses.has(source)) addresses.set(source, path);
  }
  return addresses;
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

/** Broken records come first in their collection, since they have no place in its order and need attention. */
export function summarise(site: Site, loaded: LoadedContent, today: string): RecordSummary[] {
  const addresses = addressesIn(routesOf(site, loaded, today));
  const errors = new Map<string, number>();
  for (const { severity, file } of loaded.problems) {
    if (severity === 'error') errors.set(file, (errors.get(file) ?? 0) + 1);
  }
  return Object.values(site.collections).flatMap((collection) =>
    loaded.records
      .filter((record) => record.collection === collection)
      .sort(({ entry: a }, { entry: b }) => (a && b ? (collection.compare?.(a, b) ?? 0) : Number(!b) - Number(!a)))
      .map((record) => ({
        collection: collection.path,
        file: record.file.path,
        slug: record.slug,
        group: record.group,
        title: nameOf(record),
        date: dateOf(record),
        address: (record.entry && collection.address?.(record.entry)) ?? addresses.get(record.file.path),
        sample: record.entry?.sample ?? false,
        errors: (errors.get(record.file.path) ?? 0) + (errors.get(record.overlay?.path ?? '') ?? 0),
      })),
  );
}

/** The records with a link that leads to a page, a part of a page or a document that is there only for `record`. */
export function referrersOf(site: Site, loaded: LoadedContent, today: string, record: LoadedRecord): string[] {
  const { collection, entry, slug, file } = record;
  const pathsOf = (content: LoadedContent): string[] => routesOf(site, content, today).map((route) => route.path);
  const name = Object.keys(site.collections).find((key) => site.collections[key] === collection) ?? '';
  const all = loaded.content?.[name];
  const isNeeded = collection.layout === 'single' || collection.required?.includes(slug);
  const rest = Array.isArray(all) && !isNeeded && { ...loaded.content, [name]: all.filter((each) => each !== entry) };
  const remaining = new Set(rest ? pathsOf({ ...loaded, content: rest as LoadedContent['content'] }) : []);
  const address = (entry && collection.address?.(entry)) ?? addressesIn(routesOf(site, loaded, today)).get(file.path);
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
