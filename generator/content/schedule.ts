// Which records a build shows.
import type { Collections, LastDay } from '../../templates/kit/collection.ts';
import { standingOn } from '../../templates/kit/schedule.ts';
import type { LoadedRecord } from './record.ts';

export interface ShowOptions {
  /** The date in Toronto, as YYYY-MM-DD. */
  today: string;
  /** A preview: it also shows drafts, and what is scheduled or has expired. */
  drafts: boolean;
}

export function isOnShow({ entry }: LoadedRecord, { today, drafts }: ShowOptions): boolean {
  return entry !== undefined && (drafts || standingOn(entry, today) === 'live');
}

function earlier(a: LastDay | undefined, b: LastDay | undefined): LastDay | undefined {
  return a && b && b.day < a.day ? b : (a ?? b);
}

/** The one-record collections, by name. */
export function singlesOf(collections: Collections, records: readonly LoadedRecord[]): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(collections)
      .filter(([, { layout }]) => layout === 'single')
      .map(([name, single]) => [name, records.find(({ collection }) => collection === single)?.entry]),
  );
}

/** Settles each record's last day, which may depend on the settings. A record whose day is unchanged is the same object. */
export function withLastDays(collections: Collections, records: readonly LoadedRecord[]): LoadedRecord[] {
  const singles = singlesOf(collections, records);
  return records.map((record) => {
    const { entry, collection } = record;
    if (!entry) return record;
    const expiry = entry.expires ? { day: entry.expires, field: 'expires' } : undefined;
    const lastDay = earlier(expiry, collection.lastDay?.(entry, singles));
    const isSettled = lastDay?.day === entry.lastDay?.day && lastDay?.field === entry.lastDay?.field;
    return isSettled ? record : { ...record, entry: { ...entry, lastDay } };
  });
}
