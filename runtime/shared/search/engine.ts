import MiniSearch, { type SearchOptions } from 'minisearch';
import { squash } from '../text/fold.ts';
import { INDEX_OPTIONS, keyWordsIn, type SearchDocument } from './terms.ts';

export interface Hit extends SearchDocument {
  /** The index's terms that matched. */
  terms: string[];
}

export interface Answer {
  hits: Hit[];
  /** How many of them, from the first, hold all the words as typed. The rest are only close. */
  exact: number;
}

export type Engine = (query: string) => Answer;

const EXACT: SearchOptions = {
  combineWith: 'AND',
  // The last word may be half typed. Any other short word is taken as whole.
  prefix: (term, index, terms) => term.length > 3 || index === terms.length - 1,
  boost: { title: 5 },
  boostDocument: (_id, _term, stored) => Number(stored?.weight),
};

const MISSPELT: SearchOptions = { ...EXACT, fuzzy: (term) => (term.length > 3 && !/\d/.test(term) ? 0.2 : false) };

/** With fewer exact results than this, close ones follow them. */
const ENOUGH = 3;

export function openIndex(json: string): Engine {
  const index = MiniSearch.loadJSON<SearchDocument>(json, INDEX_OPTIONS);

  function find(query: string, options: SearchOptions): Hit[] {
    return index
      .search(query, options)
      .map(({ id, kind, title, text, weight, terms }) => ({ href: id, kind, title, text, weight, terms }));
  }

  return (typed) => {
    const query = keyWordsIn(typed).join(' ') || typed;
    const isNamed = (hit: Hit): number => Number(squash(hit.title) === squash(typed));
    const exact = find(query, EXACT).sort((a, b) => isNamed(b) - isNamed(a));
    if (exact.length >= ENOUGH) return { hits: exact, exact: exact.length };
    const loose = exact.length > 0 ? EXACT : MISSPELT;
    const hits = new Map<string, Hit>();
    for (const hit of [...exact, ...find(query, loose), ...find(query, { ...loose, combineWith: 'OR' })]) {
      if (!hits.has(hit.href)) hits.set(hit.href, hit);
    }
    return { hits: [...hits.values()], exact: exact.length };
  };
}
