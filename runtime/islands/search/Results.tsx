import type { ReactElement, ReactNode } from 'react';
import type { Hit } from '../../shared/search/engine.ts';
import { excerpt, highlight } from '../../shared/search/excerpt.ts';
import { usePlace } from './use-place.ts';

function marked(text: string, terms: readonly string[]): ReactNode {
  return highlight(text, terms).map((span) => (span.isMatch ? <mark key={span.start}>{span.text}</mark> : span.text));
}

export function Results({ hits }: { hits: readonly Hit[] }): ReactElement {
  const { list, shown, showMore } = usePlace();
  return (
    <>
      <ol ref={list} className="search-results plain-list">
        {hits.slice(0, shown).map(({ href, kind, within, title, text, terms }) => (
          <li key={href}>
            <p className="eyebrow">{within ? `${kind}: ${within}` : kind}</p>
            <h2>
              <a href={href}>{marked(title, terms)}</a>
            </h2>
            <p className="search-excerpt">{marked(excerpt(text, terms), terms)}</p>
          </li>
        ))}
      </ol>
      {hits.length > shown && (
        <button type="button" className="button button-secondary" onClick={showMore}>
          Show more results
        </button>
      )}
    </>
  );
}
