import { formatDate, isRealDate } from '../../../../runtime/shared/text/dates.ts';
import type { Image } from '../../../../templates/kit/assets.ts';
import type { RecordFacts } from '../../../../templates/kit/collection.ts';
import { labelOf, type Values } from '../../../../templates/kit/description.ts';
import { standingOn } from '../../../../templates/kit/schedule.ts';
import type { Site } from '../../../../templates/kit/site.ts';
import { titleOf as typedTitle } from '../../../authoring/naming.ts';
import { addressFinder, dateOf, nameOf } from '../../../authoring/summaries.ts';
import type { LoadedContent } from '../../../content/load.ts';
import type { LoadedRecord } from '../../../content/record.ts';
import type { RecordKey, RecordSummary, Work } from '../../api/records.ts';
import type { Checkout } from '../checkout.ts';
import { publishedFile } from './files.ts';
import { findPlace, placeOf } from './keys.ts';
import { followRecords, type MovableWork } from './versions.ts';

/** With the days that the home screen watches. */
export interface DatedSummary extends RecordSummary {
  publish?: string | undefined;
  expires?: string | undefined;
}

function inWords(date: unknown): string {
  if (typeof date !== 'string') return '';
  return isRealDate(date) || isRealDate(`${date}-01`) ? formatDate(date) : date;
}

/** For a version that is not on the site: unpublished, deleted or past. */
export function titleOf(site: Site, key: RecordKey, values: Values = {}): string {
  const { collection, slug } = placeOf(site, key);
  if (collection.layout === 'single') return collection.label ?? labelOf(collection.noun);
  return typedTitle(collection, values) || inWords(values.date) || slug || `New ${collection.noun}`;
}

/** A record that is not in `content/`: a new one, or one that was deleted under somebody's work. */
export function unpublishedSummary(site: Site, key: RecordKey, works: readonly Work[]): RecordSummary {
  const { collection, slug = '', group } = placeOf(site, key);
  const edit = works[0]?.edit;
  return {
    key,
    collection: collection.path,
    slug,
    group: edit?.group || group,
    title: titleOf(site, key, edit?.values),
    detail: '',
    states: ['new'],
    editedBy: works.map(({ author }) => author.name),
  };
}

function summaryOf(record: LoadedRecord, isBroken: boolean, today: string): Omit<DatedSummary, 'editedBy'> {
  const { file, collection, slug, group, pictures } = record;
  const [title, date] = [nameOf(record), inWords(dateOf(record))];
  const entry: (RecordFacts & { cover?: Image }) | undefined = record.entry;
  const standing = entry ? standingOn(entry, today) : 'live';
  const whyOff = standing === 'expired' && entry?.lastDay?.field !== 'expires' ? 'lapsed' : standing;
  const states = [isBroken && 'broken', whyOff !== 'live' && whyOff, entry?.sample && 'sample'] as const;
  const picture = pictures.find((each) => each.file.path === entry?.cover?.source) ?? pictures[0];
  return {
    ...{ key: file.path, collection: collection.path, slug, group, title },
    publish: entry?.publish,
    expires: entry?.lastDay?.day,
    detail: date === title ? '' : date,
    states: states.flatMap((state) => state || []),
    thumbnail: picture && publishedFile(picture.file, picture).thumbnail,
  };
}

/** Broken records come first in their collection, since they have no place in its order and need attention. */
function inSiteOrder({ collections }: Site, records: readonly LoadedRecord[]): LoadedRecord[] {
  return Object.values(collections).flatMap((collection) =>
    records
      .filter((record) => record.collection === collection)
      .sort(({ entry: a }, { entry: b }) => (a && b ? (collection.compare?.(a, b) ?? 0) : Number(!b) - Number(!a))),
  );
}

/** Every record: first those that are only somebody's work, then the site's in its own order. */
export function summaries(
  { site, work, options }: Checkout & { work: MovableWork },
  loaded: LoadedContent,
): DatedSummary[] {
  const works = followRecords(site, loaded, work);
  const today = options.today();
  const files = new Set(loaded.records.map(({ file }) => file.path));
  const unpublished = [...new Set(works.map(({ key }) => key))].filter(
    (key) => !files.has(key) && findPlace(site, key),
  );
  const worksOn = (key: RecordKey): Work[] => works.filter((each) => each.key === key);
  const broken = new Set(loaded.problems.flatMap(({ severity, file }) => (severity === 'error' ? file : [])));
  const addressOf = addressFinder(site, loaded, today);
  return [
    ...unpublished.map((key) => unpublishedSummary(site, key, worksOn(key))),
    ...inSiteOrder(site, loaded.records).map((record) => ({
      ...summaryOf(record, broken.has(record.file.path) || broken.has(record.overlay?.path ?? ''), today),
      address: addressOf(record),
      editedBy: worksOn(record.file.path).map(({ author }) => author.name),
    })),
  ];
}
