// What the build, which writes the index, and the browser, which reads it, must agree on.
import type { Options } from 'minisearch';
import { fold } from '../text/fold.ts';

export const SEARCH_INDEX_PATH = '/search-index.json';

export interface SearchDocument {
  /** A finished address, which is also the document's id. */
  href: string;
  /** As a visitor reads it, such as "Guideline". */
  kind: string;
  title: string;
  text: string;
  /** Multiplies its score. */
  weight: number;
}

const WORD = /[\p{L}\p{N}\p{M}]+(?:['’][\p{L}\p{M}]+)*/gu;

const SMALL_WORDS =
  /^(a|an|and|are|as|at|be|by|can|do|does|for|from|how|i|in|is|it|my|of|on|or|that|the|this|to|we|what|with|you|your)$/i;

/** The words worth searching for: all but the likes of "the" and "how". */
export function keyWordsIn(text: string): string[] {
  return (text.match(WORD) ?? []).filter((word) => !SMALL_WORDS.test(word));
}

export function wordsIn(text: string): RegExpExecArray[] {
  return [...text.matchAll(WORD)];
}

/** One term for "Québec" and "quebec", "Moulds" and "mold", "O’Brien’s" and "obrien". */
export function termOf(word: string): string {
  const plain = /^\w+$/.test(word) ? word.toLowerCase() : fold(word).replace(/['’]/g, '');
  return plain.replace(/^mold/, 'mould').replace(/(?<=\w\w[^s])s$/, '');
}

export const INDEX_OPTIONS: Options<SearchDocument> = {
  idField: 'href',
  fields: ['title', 'text'],
  storeFields: ['kind', 'title', 'text', 'weight'],
  // A title keeps its small words, so that a query made only of them can still find it.
  tokenize: (text, field) => (field === 'text' ? keyWordsIn(text) : (text.match(WORD) ?? [])),
  processTerm: termOf,
};
