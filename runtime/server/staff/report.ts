import { GUIDELINES } from '../../shared/forms/specified.ts';
import { emailOf } from '../store/kinds.ts';
import { pagesOf } from '../store/paging.ts';
import type { Filter, Store } from '../store/store.ts';
import { officeTime } from './details.ts';

const HOUR = 60 * 60 * 1000;

export interface Demand {
  requests: number;
  /** Distinct addresses. These do not add up, as one person may ask for several guidelines. */
  people: number;
}

export interface GuidelineReport {
  total: Demand;
  /** The most requested first. */
  guidelines: (Demand & { guideline: string })[];
  /** As YYYY-MM in Toronto, in order, for the months with a request. */
  months: (Demand & { month: string })[];
}

type Tallies = Map<string, { requests: number; addresses: Set<string> }>;

function tally(tallies: Tallies, key: string, address: string): void {
  const counted = tallies.get(key) ?? { requests: 0, addresses: new Set() };
  counted.requests++;
  counted.addresses.add(address);
  tallies.set(key, counted);
}

function demandIn(tallies: Tallies, key: string): Demand {
  return { requests: tallies.get(key)?.requests ?? 0, people: tallies.get(key)?.addresses.size ?? 0 };
}

export async function guidelineReport(
  store: Store,
  { since, before }: Pick<Filter, 'since' | 'before'> = {},
): Promise<GuidelineReport> {
  const [all, guidelines, months]: [Tallies, Tallies, Tallies] = [new Map(), new Map(), new Map()];
  // Finding a time's month is the slow part, and a month only turns on the hour.
  let [hour, month] = [Number.NaN, ''];
  for await (const page of pagesOf(store, GUIDELINES.name, { since, before })) {
    for (const request of page) {
      const itsHour = Math.floor(request.receivedAt / HOUR);
      if (itsHour !== hour) [hour, month] = [itsHour, officeTime(request.receivedAt).slice(0, 7)];
      const address = emailOf(request);
      tally(all, '', address);
      tally(guidelines, request.record.Guideline ?? '', address);
      tally(months, month, address);
    }
  }
  return {
    total: demandIn(all, ''),
    guidelines: [...guidelines.keys()]
      .map((guideline) => ({ guideline, ...demandIn(guidelines, guideline) }))
      .sort((a, b) => b.requests - a.requests || a.guideline.localeCompare(b.guideline, 'en')),
    months: [...months.keys()].map((month) => ({ month, ...demandIn(months, month) })),
  };
}
