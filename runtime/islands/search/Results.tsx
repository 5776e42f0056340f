import { type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';
import type { Hit } from '../../shared/search/engine.ts';
import { excerpt, highlight } from '../../shared/search/excerpt.ts';

const PAGE_SIZE = 20;

function marked(text: string, terms: readonly string[]): ReactNode {
  return highlight(text, terms).map((span) => (span.isMatch ? <mark key={span.start}>{span.text}</mark> : span.text));
}

export function Results({ hits }: { hits: readonly Hit[] }): ReactElement {
  const [shown, setShown] = useState(PAGE_SIZE);
  const list = useRef<HTMLOListElement>(null);

  // Keyboard users carry on from the first of the new results.
  useEffect(() => {
    if (shown > PAGE_SIZE) list.current?.querySelectorAll('a')[shown - PAGE_SIZE]?.focus();
  }, [shown]);

  return (
    <>
      <ol ref={list} className="search-results plain-list">
        {hits.slice(0, shown).map(({ href, kind, title, text, terms }) => (
          <li key={href}>
            <p className="eyebrow">{kind}</p>
            <h2>
              <a href={href}>{marked(title, terms)}</a>
            </h2>
            <p className="search-excerpt">{marked(excerpt(text, terms), terms)}</p>
          </li>
        ))}
      </ol>
      {hits.length > shown && (
        <button type="button" className="button button-secondary" onClick={() => setShown(shown + PAGE_SIZE)}>
          Show more results
        </button>
      )}
    </>
  );
}
