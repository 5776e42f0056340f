// A record that moves, or whose document is replaced, keeps its old addresses, and the links that were typed to them are mended.
import { decodedAddress } from '../../runtime/shared/links/url.ts';
import type { RecordFacts } from '../../templates/kit/collection.ts';
import type { FieldDescription, Values } from '../../templates/kit/description.ts';
import { standingOn } from '../../templates/kit/schedule.ts';
import type { Route, Site } from '../../templates/kit/site.ts';
import type { LoadedContent } from '../content/load.ts';
import { type LoadedRecord, linksIn } from '../content/record.ts';
import { isPictureName } from '../images/formats.ts';
import { mapAddresses } from './named-files.ts';
import { placeOf } from './record-edit.ts';
import type { Authoring, RecordChanges, RecordEdit } from './types.ts';
import { tidyValues } from './values.ts';

/** From each old address to the new one. */
interface Moves {
  /** The record's own page comes first. */
  pages: Map<string, string>;
  documents: Map<string, string>;
  /** Its part of a page that it shares, such as /faq#how-to-apply. No redirect can see an anchor. */
  movedPart(page: string, anchor: string): string | undefined;
}

interface Version {
  record: LoadedRecord;
  entry: RecordFacts;
  /** The pages that show it. */
  routes: Route[];
}

function versionIn(site: Site, { records, content }: LoadedContent, file: string, today: string): Version | undefined {
  const record = records.find((each) => each.file.path === file);
  const routes = content ? site.routes(content, today) : [];
  const shows = ({ redirectTo, records }: Route): boolean =>
    !redirectTo && records.some(({ source }) => source === file);
  return record?.entry && { record, entry: record.entry, routes: routes.filter(shows) };
}

function movesBetween(before: Version, after: Version, { changes, replaced = [] }: RecordChanges): Moves {
  const [oldSlug, newSlug] = [before.record.slug, after.record.slug];
  const { path, noun, address, listedAt } = before.record.collection;
  // One that is listed may also head the list, which does not move with it.
  const headed = ({ record, entry, routes }: Version): string[] =>
    listedAt && address
      ? [address(entry)]
      : routes
          .filter(({ records, path }) => records[0] === entry && path.split('/').includes(record.slug))
          .map(({ path }) => path);
  const [oldPages, newPages] = [headed(before), headed(after)];
  const pages = oldPages.length === newPages.length ? oldPages.map((page, index) => [page, newPages[index]]) : [];

  const addressOf = ({ record }: Version, file: string): string | undefined =>
    record.documents.find((each) => each.file.path === file)?.download.path;
  const moved = changes.flatMap((change) => (change.action === 'move' ? [[change.path, change.to] as const] : []));
  const documents = [...moved, ...replaced].map(([from, to]) => [addressOf(before, from), addressOf(after, to)]);
  const changed = (pairs: (string | undefined)[][]): Map<string, string> =>
    new Map(pairs.flatMap(([from, to]) => (from && to && from !== to ? [[from, to]] : [])));

  const shared = new Set(before.routes.map(({ path }) => path).filter((path) => !oldPages.includes(path)));
  const [oldAddress, newAddress] = [before, after].map(({ entry }) => listedAt?.(entry));
  const prefixes = ['', `${path}-`, `${noun}-`];
  return {
    pages: changed(pages),
    documents: changed(documents),
    movedPart(page, anchor) {
      if (`${page}#${anchor}` === oldAddress) return newAddress;
      const prefix = prefixes.find((each) => anchor === each + oldSlug);
      return shared.has(page) && prefix !== undefined ? `${page}#${prefix}${newSlug}` : undefined;
    },
  };
}

function mended(address: string, { pages, documents, movedPart }: Moves): string {
  const [, typed = '', query = '', hash = ''] = /^([^?#]*)([^#]*)(.*)$/s.exec(address) ?? [];
  const whole = decodedAddress(typed).replace(/(?<=.)\/$/, '');
  const page = whole.replace(/^\/fr(?=\/)/, '');
  const moved = pages.get(page) ?? documents.get(page);
  const target = moved ? moved + query + hash : !query && movedPart(page, hash.slice(1));
  return target ? (page === whole ? '' : '/fr') + target : address;
}

/** Taking an old name back ends its redirect. */
function withFormerly(values: Values, oldPages: string[], newPage: string | undefined): Values {
  const former = [values.formerly ?? [], oldPages].flat();
  return { ...values, formerly: [...new Set(former)].filter((address) => address !== newPage) };
}

interface Batch {
  edits: RecordEdit[];
  /** Does nothing to a record that is leaving, or that has no values. */
  amend(file: string, change: (values: Values) => Values): Promise<void>;
}

/** The edits of one change set, which gains one for each further record that must change. */
function openBatch(reader: Authoring, first: readonly RecordEdit[], leaving: ReadonlySet<string>): Batch {
  const edits = [...first];
  return {
    edits,
    async amend(file, change) {
      const at = edits.findIndex(({ original }) => original?.file === file);
      const record = at < 0 && !leaving.has(file) ? await reader.read(file) : undefined;
      const edit = record?.values
        ? { collection: record.collection, original: record, values: record.values }
        : edits[at];
      if (edit?.values) edits[at < 0 ? edits.length : at] = { ...edit, values: change(edit.values) };
    },
  };
}

/** Adds to `batch` all that keeps one record's addresses answering. */
async function keepAddresses(
  { site, reader, batch, loaded }: { site: Site; reader: Authoring; batch: Batch; loaded: LoadedContent },
  edit: RecordEdit,
  [before, after]: [Version, Version],
  moves: Moves,
): Promise<void> {
  const [oldSlug, newSlug, today] = [before.record.slug, after.record.slug, reader.today()];
  const fieldsOf = (collection: string): FieldDescription[] =>
    reader.collections.find(({ path }) => path === collection)?.fields ?? [];
  /** Such as a page's translation, which goes by the record's name and not by its address. */
  const fieldsNamingIt = (collection: string, values: object): FieldDescription[] =>
    fieldsOf(collection).filter(
      ({ name, choicesFrom }) => choicesFrom === edit.collection && Reflect.get(values, name) === oldSlug,
    );

  function mend(collection: string, typed: Values): Values {
    const fields = fieldsOf(collection);
    const values = mapAddresses(fields, tidyValues(fields, typed), (address) => mended(address, moves));
    for (const { name } of fieldsNamingIt(collection, values)) values[name] = newSlug;
    return values;
  }

  const [[oldPage, newPage] = []] = moves.pages;
  await batch.amend(before.record.file.path, (values) => {
    const own = mend(edit.collection, values);
    if (!oldPage || !fieldsOf(edit.collection).some(({ name }) => name === 'formerly')) return own;
    return withFormerly(own, standingOn(before.entry, today) === 'scheduled' ? [] : [oldPage], newPage);
  });

  for (const record of loaded.records) {
    const { file, collection, entry = {} } = record;
    const isLeftAlone =
      record === before.record || collection === site.redirects || (edit.byEditor && collection.ownersOnly);
    const isNamed = oldSlug !== newSlug && fieldsNamingIt(collection.path, entry).length > 0;
    const refers = isNamed || linksIn(record).some(({ to }) => mended(to, moves) !== to);
    if (refers && !isLeftAlone) await batch.amend(file.path, (values) => mend(collection.path, values));
  }

  if (!site.redirects) return;
  const collection = site.redirects.path;
  const taken = [...moves.pages.values(), ...after.record.documents.map(({ download }) => download.path)];
  // A redirect must lead to something that visitors can reach.
  const isPublic = [before, after].every(({ entry }) => standingOn(entry, today) === 'live');
  // One to a French document would lead nowhere once French was turned off, and so would prevent that.
  const inEnglish = after.record.documents.filter(({ file }) => after.record.files.includes(file));
  const added = [...(isPublic ? moves.documents : [])]
    .filter(([, to]) => inEnglish.some(({ download }) => download.path === to))
    .map(([from, to]) => ({ from, to }));
  function withRedirects(values: Values): Values {
    const listed = (mend(collection, values).redirects ?? []) as Values[];
    return { ...values, redirects: [...listed.filter(({ from }) => !taken.includes(String(from))), ...added] };
  }
  const list = loaded.records.find((record) => record.collection === site.redirects);
  const begun = batch.edits.find((each) => each.collection === collection);
  if (list) await batch.amend(list.file.path, withRedirects);
  else if (begun) begun.values = withRedirects(begun.values ?? {});
  else if (added.length > 0) batch.edits.push({ collection, values: { redirects: added } });
}

/** Like `editAll`, followed by the changes that keep old addresses answering and mend the links to them. */
export async function editKeepingAddresses(
  site: Site,
  reader: Authoring,
  edits: readonly RecordEdit[],
  leaving: ReadonlySet<string>,
): Promise<RecordChanges[]> {
  const [first, today] = [await reader.editAll(edits), reader.today()];
  const affected = edits.flatMap((edit, at) => {
    const [from, own] = [edit.original?.file, first[at] as RecordChanges];
    const altersAddresses = own.changes.some(({ path }) => path !== from && !isPictureName(path));
    return from && edit.values && altersAddresses ? { edit, from, own } : [];
  });
  if (affected.length === 0) return first;
  const [loaded, next] = [await reader.load(), await reader.load(first.flatMap(({ changes }) => changes))];
  const context = { site, reader, loaded, batch: openBatch(reader, edits, leaving) };
  for (const { edit, from, own } of affected) {
    const [before, after] = [versionIn(site, loaded, from, today), versionIn(site, next, own.file, today)];
    if (before && after) await keepAddresses(context, edit, [before, after], movesBetween(before, after, own));
  }
  return reader.editAll(context.batch.edits);
}

/**
 * Like `editAll`, for thousands of records that have `listedAt`: one that moves keeps its old address, and links follow
 * it. `leaving` are the files that the same change set removes. The result starts with the changes of `edits`, in order.
 */
export async function editAllWithLinks(
  reader: Authoring,
  edits: readonly RecordEdit[],
  leaving: ReadonlySet<string>,
): Promise<RecordChanges[]> {
  const first = await reader.editAll(edits);
  const moved = new Map(
    edits.flatMap(({ original }, at) =>
      original && original.file !== first[at]?.file ? [[original.file, first[at]?.file]] : [],
    ),
  );
  if (moved.size === 0) return first;
  const { records } = await reader.load();
  const batch = openBatch(reader, edits, leaving);
  const [pages, parts] = [new Map<string, string>(), new Map<string, string>()];
  for (const { file, entry, collection } of records) {
    const [to, { address, listedAt }] = [moved.get(file.path), collection];
    const place = to && placeOf({ collection }, to);
    if (!place || !entry || !address || !listedAt) continue;
    const after: RecordFacts = { ...entry, slug: place.slug, group: place.group };
    pages.set(address(entry), address(after));
    parts.set(listedAt(entry), listedAt(after));
    await batch.amend(file.path, (values) => withFormerly(values, [address(entry)], address(after)));
  }
  const movedPart = (page: string, anchor: string): string | undefined => parts.get(`${page}#${anchor}`);
  const follow = (address: string): string => mended(address, { pages, documents: new Map(), movedPart });

  for (const record of records) {
    const { file, collection } = record;
    if (linksIn(record).every(({ to }) => follow(to) === to)) continue;
    const fields = reader.collections.find(({ path }) => path === collection.path)?.fields ?? [];
    await batch.amend(file.path, (values) => mapAddresses(fields, tidyValues(fields, values), follow));
  }
  return reader.editAll(batch.edits);
}
