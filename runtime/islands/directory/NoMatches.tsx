import type { ReactElement } from 'react';
import { type Listing, matcher } from '../../shared/members/filter.ts';
import { countOf } from '../../shared/text/count.ts';
import { type Choices, type FilterName, type FilterValues, labelOf, MENUS } from './choices.ts';

interface NoMatchesProps {
  listings: readonly Listing[];
  filters: FilterValues;
  choices: Choices;
  /** The page that lists every member, when this is not it. */
  allMembersHref: string | undefined;
  onRemove(name: FilterName): void;
}

/** Offers each single change that would find somebody. */
export function NoMatches({ listings, filters, choices, allMembersHref, onRemove }: NoMatchesProps): ReactElement {
  const ways = (['q', ...MENUS] as const)
    .map((name) => ({ name, count: listings.filter(matcher({ ...filters, [name]: '' })).length }))
    .filter(({ count }) => count > 0);
  const query = new URLSearchParams(Object.entries(filters).filter(([, value]) => value));
  return (
    <div className="directory-none">
      <h2>No members match</h2>
      <p className="muted">Check the spelling, try fewer words, or widen the search.</p>
      <div className="cluster">
        {ways.map(({ name, count }) => (
          <button key={name} type="button" className="button button-secondary" onClick={() => onRemove(name)}>
            {`Remove “${labelOf(choices, name, filters[name])}” (${countOf(count, 'member')})`}
          </button>
        ))}
        {allMembersHref && (
          <a className="button" href={`${allMembersHref}?${query}`}>
            Search all categories
          </a>
        )}
      </div>
    </div>
  );
}
