import { lazy, type ReactElement, Suspense } from 'react';
import { filterQuery } from './view-switch.ts';
import type { WaysProps } from './Ways.tsx';

// Most visits never need the spelling code. Offline, "Clear filters" must do.
const Ways = lazy(() => import('./Ways.tsx').catch(() => ({ default: (_: WaysProps): ReactElement[] => [] })));

interface NoMatchesProps extends WaysProps {
  /** The page that lists every member, when this is not it. */
  allMembersHref: string | undefined;
}

export function NoMatches({ allMembersHref, ...props }: NoMatchesProps): ReactElement {
  return (
    <div className="directory-none">
      <h2>No members match</h2>
      <p className="muted">Check the spelling, try fewer words, or widen the search.</p>
      <div className="cluster">
        <Suspense>
          <Ways {...props} />
        </Suspense>
        {allMembersHref && (
          <a className="button" href={`${allMembersHref}?${filterQuery(props.filters)}`}>
            Search all categories
          </a>
        )}
      </div>
    </div>
  );
}
