import MiniSearch, { type SearchOptions } from 'minisearch';
import { INDEX_OPTIONS, type SearchDocument } from './search.ts';

export interface Hit extends SearchDocument {
  /** The index's terms that matched. */
  terms: string[];
}

export interface Answer {
  hits: Hit[];
  /** False when nothing holds all the words as typed, and these are the closest. */
  isExact: boolean;
}

export type Engine = (query: string) => Answer;

const EXACT: SearchOptions = {
  combineWith: 'AND',
  // The last word may be half typed. Any other word that short is a whole word, such as "a" or "in".
  prefix: (term, index, terms) => term.length > 3 || index === terms.length - 1,
  boost: { title: 5 },
  boostDocument: (_id, _term, stored) => Number(stored?.weight),
};

const MISSPELT: SearchOptions = { ...EXACT, fuzzy: (term) => (term.length > 3 && !/\d/.test(term) ? 0.2 : false) };

export function openIndex(json: string): Engine {
  const index = MiniSearch.loadJSON<SearchDocument>(json, INDEX_OPTIONS);
  return (query) => {
    for (const options of [EXACT, MISSPELT, { ...MISSPELT, combineWith: 'OR' } as const]) {
      const hits = index
        .search(query, options)
        .map(({ id, kind, title, text, weight, terms }) => ({ href: id, kind, title, text, weight, terms }));
      if (hits.length > 0) return { hits, isExact: options === EXACT };
    }
    return { hits: [], isExact: true };
  };
}
