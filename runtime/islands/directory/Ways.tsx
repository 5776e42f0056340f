import { type ReactElement, useEffect, useState } from 'react';
import { closestQuery } from '../../shared/members/closest-query.ts';
import type { Filters } from '../../shared/members/filter.ts';
import type { Listing } from '../../shared/members/listing.ts';
import { countOf } from '../../shared/text/count.ts';
import type { Choices } from './choices.ts';

const PAUSE_MS = 250;

export interface WaysProps {
  listings: readonly Listing[];
  filters: Filters;
  choices: Choices;
  /** How many members the filters would find, with these changes. */
  countWith(changes: Partial<Filters>): number;
  onChange(changes: Partial<Filters>): void;
}

interface Way {
  label: string;
  changes: Partial<Filters>;
  count: number;
}

function waysOut({ listings, filters, choices, countWith }: Omit<WaysProps, 'onChange'>): Way[] {
  const closest = closestQuery(filters.q, listings, (q) => countWith({ q }) > 0);
  const chosen = Object.entries(choices).flatMap(([name, menu]) =>
    menu.filter(({ value }) => value === filters[name as keyof Choices]).map(({ label }) => ({ name, label })),
  );
  const removable = [{ name: 'q', label: filters.q.trim() }, ...chosen].filter(({ label }) => label);
  return [
    ...(closest ? [{ label: `Search for “${closest}”`, changes: { q: closest } }] : []),
    ...removable.map(({ name, label }) => ({ label: `Remove “${label}”`, changes: { [name]: '' } })),
  ]
    .map((way) => ({ ...way, count: countWith(way.changes) }))
    .filter(({ count }) => count > 0);
}

/** Offers each single change that would find somebody. Trying them waits until typing pauses. */
export default function Ways({ listings, filters, choices, countWith, onChange }: WaysProps): ReactElement[] {
  const [offer, setOffer] = useState<{ filters: Filters; ways: Way[] }>();
  useEffect(() => {
    const timer = setTimeout(
      () => setOffer({ filters, ways: waysOut({ listings, filters, choices, countWith }) }),
      PAUSE_MS,
    );
    return () => clearTimeout(timer);
  }, [listings, filters, choices, countWith]);
  return (offer?.filters === filters ? offer.ways : []).map(({ label, changes, count }) => (
    <button key={label} type="button" className="button button-secondary" onClick={() => onChange(changes)}>
      {`${label} (${countOf(count, 'member')})`}
    </button>
  ));
}
