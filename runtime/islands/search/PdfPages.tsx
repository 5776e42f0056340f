import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { Hit } from '../../shared/search/engine.ts';
import { excerpt } from '../../shared/search/excerpt.ts';
import { countOf } from '../../shared/text/count.ts';
import { Marked } from './Marked.tsx';
import type { PassageReader } from './use-answer.ts';

const BEST_FEW = 3;

export function pageHref({ href, pdf, viaForm }: Hit, page: number): string {
  return `${viaForm ? href : pdf}#page=${page}`;
}

/** Its text is fetched only as it nears the window. The link works whether or not that succeeds. */
function PdfPage({ hit, page, read }: { hit: Hit; page: number; read: PassageReader }): ReactElement {
  const row = useRef<HTMLDivElement>(null);
  const [passage, setPassage] = useState<{ text: string; terms: string[] }>();
  const { pdf = '' } = hit;
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
        observer.disconnect();
        read(pdf, page).then(
          ({ text, terms }) => setPassage({ text: excerpt(text, terms), terms }),
          () => setPassage({ text: 'The passage could not be loaded.', terms: [] }),
        );
      },
      { rootMargin: '200px' },
    );
    if (row.current) observer.observe(row.current);
    return () => observer.disconnect();
  }, [pdf, page, read]);
  return (
    <div ref={row} className="search-page">
      <a href={pageHref(hit, page)}>
        {`Page ${page}`}
        <span className="visually-hidden">{` of ${hit.title}`}</span>
      </a>
      <p className="search-excerpt">{passage && <Marked {...passage} />}</p>
    </div>
  );
}

export function PdfPages({ hit, pages, read }: { hit: Hit; pages: number[]; read: PassageReader }): ReactElement {
  return (
    <>
      {pages.slice(0, BEST_FEW).map((page) => (
        <PdfPage key={page} hit={hit} page={page} read={read} />
      ))}
      {pages.length > BEST_FEW && (
        <p className="search-excerpt">{`Also on ${countOf(pages.length - BEST_FEW, 'other page')}.`}</p>
      )}
    </>
  );
}
