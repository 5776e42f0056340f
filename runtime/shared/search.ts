// What the build, which writes the index, and the browser, which reads it, must agree on.
import type { Options } from 'minisearch';
import { fold } from './text.ts';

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
  tokenize: (text) => text.match(WORD) ?? [],
  processTerm: termOf,
};
