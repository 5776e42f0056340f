// The index of pages and records, as the build writes it and the browser reads it.
import type { Options } from 'minisearch';
import { allWordsIn, keyWordsIn, termOf, termsOf } from './terms.ts';

export const SEARCH_INDEX_PATH = '/search-index.json';

export interface SearchDocument {
  /** A finished address, which is also the document's id. */
  href: string;
  /** As a visitor reads it, such as "Guideline". */
  kind: string;
  /** The title of the page that it is a section of. */
  within?: string;
  title: string;
  text: string;
  /** Multiplies its score. */
  weight: number;
  /** Only where results can be narrowed by it. */
  year?: string | undefined;
  /** The finished address of the PDF whose text counts as its own. */
  pdf?: string | undefined;
  /** Of its title and text, when that is not English. */
  lang?: string | undefined;
  /** Visitors reach the PDF through the form at `href`. */
  viaForm?: boolean;
}

/** What the index's file holds besides MiniSearch's own fields. */
export interface IndexExtras {
  /** Groups of words or phrases that mean the same. */
  synonyms?: string[][];
}

export const INDEX_OPTIONS: Options<SearchDocument> = {
  idField: 'href',
  fields: ['title', 'text'],
  storeFields: ['kind', 'within', 'title', 'text', 'weight', 'year', 'pdf', 'viaForm', 'lang'],
  // A title keeps its small words, so that a query made only of them can still find it.
  tokenize: (text, field) => (field === 'text' ? keyWordsIn(text) : allWordsIn(text)),
  processTerm: termsOf,
  searchOptions: { processTerm: termOf },
};
