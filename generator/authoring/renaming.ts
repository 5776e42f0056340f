// A record that moves keeps its old addresses, and the links that were typed to them are mended.
import { decodedAddress } from '../../runtime/shared/links/url.ts';
import type { RecordFacts } from '../../templates/kit/collection.ts';
import type { FieldDescription, Values } from '../../templates/kit/description.ts';
import { standingOn } from '../../templates/kit/schedule.ts';
import type { Route, Site } from '../../templates/kit/site.ts';
import type { LoadedContent } from '../content/load.ts';
import type { LoadedRecord } from '../content/record.ts';
import { mapAddresses } from './named-files.ts';
import { placeOf } from './record-edit.ts';
import type { Authoring, EditableRecord, RecordChanges, RecordEdit } from './types.ts';
import { same, tidyValues } from './values.ts';

type Reader = Pick<Authoring, 'collections' | 'load' | 'read' | 'readAll' | 'editAll'>;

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
  /** The pages that show it. */
  routes: Route[];
}

function versionIn(site: Site, { records, content }: LoadedContent, file: string, today: string): Version | undefined {
  const record = records.find((each) => each.file.path === file);
  const routes = content ? site.routes(content, today) : [];
  const shows = ({ redirectTo, records }: Route): boolean =>
    !redirectTo && records.some(({ source }) => source === file);
  return record?.entry && { record, routes: routes.filter(shows) };
}

function movesBetween(before: Version, after: Version, { changes }: RecordChanges): Moves {
  const [oldSlug, newSlug] = [before.record.slug, after.record.slug];
  const headed = ({ record, routes }: Version): string[] =>
    routes
      .filter(({ records, path }) => records[0] === record.entry && path.split('/').includes(record.slug))
      .map(({ path }) => path);
  const [oldPages, newPages] = [headed(before), headed(after)];
  const pages = oldPages.length === newPages.length ? oldPages.map((page, index) => [page, newPages[index]]) : [];

  const addressOf = ({ record }: Version, file: string): string | undefined =>
    record.documents.find((each) => each.file.path === file)?.download.path;
  const documents = changes.map((change) =>
    change.action === 'move' ? [addressOf(before, change.path), addressOf(after, change.to)] : [],
  );
  const changed = (pairs: (string | undefined)[][]): Map<string, string> =>
    new Map(pairs.flatMap(([from, to]) => (from && to && from !== to ? [[from, to]] : [])));

  const shared = new Set(before.routes.map(({ path }) => path).filter((path) => !oldPages.includes(path)));
  const { path, noun } = before.record.collection;
  const [oldAddress, newAddress] = [before, after].map(
    ({ record }) => record.entry && record.collection.address?.(record.entry),
  );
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
  const page = decodedAddress(typed).replace(/(?<=.)\/$/, '');
  const moved = pages.get(page) ?? documents.get(page);
  return moved ? moved + query + hash : (!query && movedPart(page, hash.slice(1))) || address;
}

function editOf({ collection, ...original }: EditableRecord, values: Values): RecordEdit {
  return { collection, original, values };
}

/** `first` is what `edit` would do by itself. */
export async function keepAddresses(
  site: Site,
  reader: Reader,
  edit: RecordEdit,
  first: RecordChanges,
  today: string,
): Promise<RecordChanges> {
  const { original } = edit;
  if (!original || original.file === first.file || !edit.values) return first;
  const loaded = await reader.load();
  const before = versionIn(site, loaded, original.file, today);
  const after = versionIn(site, await reader.load(first.changes), first.file, today);
  if (!before?.record.entry || !after?.record.entry) return first;
  const moves = movesBetween(before, after, first);
  const [oldSlug, newSlug] = [before.record.slug, after.record.slug];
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

  const own = mend(edit.collection, edit.values);
  const [[oldPage, newPage] = []] = moves.pages;
  if (oldPage && fieldsOf(edit.collection).some(({ name }) => name === 'formerly')) {
    const wasPublic = standingOn(before.record.entry, today) !== 'scheduled';
    const former = [own.formerly ?? [], wasPublic ? oldPage : []].flat();
    // Taking an old name back ends its redirect.
    own.formerly = [...new Set(former)].filter((address) => address !== newPage);
  }

  const edits: RecordEdit[] = [{ ...edit, values: own }];
  for (const { file, collection, links, entry = {} } of loaded.records) {
    const isLeftAlone =
      file.path === original.file || collection === site.redirects || (edit.byEditor && collection.ownersOnly);
    const refers =
      links.some(({ to }) => mended(to, moves) !== to) || fieldsNamingIt(collection.path, entry).length > 0;
    if (isLeftAlone || !refers) continue;
    const record = await reader.read(file.path);
    if (record?.values) edits.push(editOf(record, mend(record.collection, record.values)));
  }

  if (site.redirects) {
    const [list] = await reader.readAll(site.redirects.path);
    const taken = [...moves.pages.values(), ...moves.documents.values()];
    const listed = (mend(site.redirects.path, list?.values ?? {}).redirects ?? []) as Values[];
    // A redirect must lead to something that visitors can reach.
    const isPublic = [before.record.entry, after.record.entry].every((entry) => standingOn(entry, today) === 'live');
    const redirects = [
      ...listed.filter(({ from }) => !taken.includes(String(from))),
      ...[...(isPublic ? moves.documents : [])].map(([from, to]) => ({ from, to })),
    ];
    const canWrite = !list || list.values;
    if (canWrite && !same(redirects, list?.values?.redirects ?? [])) {
      edits.push(
        list ? editOf(list, { ...list.values, redirects }) : { collection: site.redirects.path, values: { redirects } },
      );
    }
  }
  return { file: first.file, changes: (await reader.editAll(edits)).flatMap(({ changes }) => changes) };
}

/**
 * Like `editAll`, for records that share a page and are known by an anchor: links follow those that move. `leaving`
 * are the files that the same change set removes. The result starts with the changes of `edits`, in their order.
 */
export async function editAllWithLinks(
  reader: Reader,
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
  const addresses = new Map(
    records.flatMap(({ file, entry, collection }) => {
      const to = moved.get(file.path);
      const place = to && placeOf({ collection }, to);
      if (!place || !entry || !collection.address) return [];
      const after: RecordFacts = { ...entry, slug: place.slug, group: place.group };
      return [[collection.address(entry), collection.address(after)]];
    }),
  );
  const movedPart = (page: string, anchor: string): string | undefined => addresses.get(`${page}#${anchor}`);
  const follow = (address: string): string => mended(address, { pages: new Map(), documents: new Map(), movedPart });

  const all = [...edits];
  for (const { file, collection, links } of records) {
    if (leaving.has(file.path) || links.every(({ to }) => follow(to) === to)) continue;
    const at = all.findIndex(({ original }) => original?.file === file.path);
    const record = at < 0 ? await reader.read(file.path) : undefined;
    const edit = record?.values ? editOf(record, record.values) : all[at];
    const fields = reader.collections.find(({ path }) => path === collection.path)?.fields ?? [];
    if (edit)
      all[at < 0 ? all.length : at] = {
        ...edit,
        values: mapAddresses(fields, tidyValues(fields, edit.values), follow),
      };
  }
  return reader.editAll(all);
}
