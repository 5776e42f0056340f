import type { ReactElement } from 'react';
import type { Hit } from '../../shared/search/engine.ts';
import { excerpt } from '../../shared/search/excerpt.ts';
import { Marked } from './Marked.tsx';
import { PdfPages, pageHref } from './PdfPages.tsx';
import type { PassageReader } from './use-answer.ts';
import { usePlace } from './use-place.ts';

function Result({ hit, readPage }: { hit: Hit; readPage: PassageReader | undefined }): ReactElement {
  const { href, kind, within, title, text, terms, pages, inTitle, lang } = hit;
  return (
    <li>
      <p className="eyebrow">{within ? `${kind}: ${within}` : kind}</p>
      <h2 lang={lang}>
        {/* Someone who typed its name wants the document, not the page that repeats its name most. */}
        <a href={pages?.[0] && !inTitle ? pageHref(hit, pages[0]) : href}>
          <Marked text={title} terms={terms} />
        </a>
      </h2>
      {pages && readPage ? (
        <PdfPages hit={hit} pages={pages} read={readPage} />
      ) : (
        <p className="search-excerpt" lang={lang}>
          <Marked text={excerpt(text, terms)} terms={terms} />
        </p>
      )}
    </li>
  );
}

export function Results({
  hits,
  readPage,
}: {
  hits: readonly Hit[];
  readPage: PassageReader | undefined;
}): ReactElement {
  const { list, shown, showMore } = usePlace();
  return (
    <>
      <ol ref={list} className="search-results plain-list">
        {hits.slice(0, shown).map((hit) => (
          <Result key={hit.href} hit={hit} readPage={readPage} />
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
