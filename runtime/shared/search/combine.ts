import { type Answer, ENOUGH, type Engine, type Hit } from './engine.ts';

/** A PDF that holds the query, by its address. */
export interface PagesFound {
  href: string;
  pages: number[];
  score: number;
}

/** Below this weight, as with a gallery, even a match in the title says little. */
const MINOR_WEIGHT = 0.5;

/**
 * One result for each document. What is named after the query comes first, then PDFs by their text, then pages and
 * records that only mention it. A PDF that no record claims has left the site, and is passed over.
 */
export function withPdfPages({ hits, exact }: Answer, found: readonly PagesFound[], engine: Engine): Answer {
  const inPdfs = new Map(found.map((each) => [each.href, each]));
  const exactHits = hits.slice(0, exact).map((hit) => ({ ...hit, pages: inPdfs.get(hit.pdf ?? '')?.pages }));
  const named = exactHits.filter((hit) => hit.inTitle && hit.weight >= MINOR_WEIGHT);
  const byText = engine.documents
    .flatMap((document) => {
      const match = inPdfs.get(document.pdf ?? '');
      const terms = hits.find(({ href }) => href === document.href)?.terms ?? [];
      return match ? [{ ...document, terms, pages: match.pages, score: match.score * document.weight }] : [];
    })
    .sort((a, b) => b.score - a.score);

  const all = new Map<string, Hit>();
  const add = (hit: Hit): unknown => all.has(hit.href) || all.set(hit.href, hit);
  [...named, ...byText, ...exactHits].forEach(add);
  const exactNow = all.size;
  if (exactNow < ENOUGH) hits.forEach(add);
  return { hits: [...all.values()], exact: exactNow };
}
