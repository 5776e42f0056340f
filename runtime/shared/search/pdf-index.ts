// The index of the text inside PDFs, as the build writes it and the browser reads it.
//
// Pagefind holds one record for each PDF, and answers a word with its positions there. The catalogue turns a position
// into a page. A record for each page would put a list of them all into every visitor's first search.
import { keyWordsIn, termsOf } from './terms.ts';

export const PDF_CATALOGUE_PATH = '/pdf-index.json';

/** Everything under it is named after its bytes. */
export const PDF_INDEX_FOLDER = '/assets/pdf-index/';

export interface IndexedPdf {
  /** Pagefind's name for its record. */
  id: string;
  /** Names the files that hold its text. */
  key: string;
  /** How many positions each page takes up. */
  lengths: number[];
}

/** Each shard is a Pagefind index of its own, so that a new PDF leaves the others as they are. */
export interface PdfCatalogue {
  shards: {
    folder: string;
    /** With one, it is searched only from that language's pages. */
    language?: string | undefined;
    /** The files that Pagefind asks for as it opens the shard. */
    opening: string[];
    pdfs: (IndexedPdf & { href: string })[];
  }[];
}

export const PAGES_PER_FILE = 4;

/** In a shard's folder: a gzipped JSON list of a few pages' text. Pages count from 1. */
export function textFileOf(key: string, page: number): string {
  return `text/${key}-${Math.ceil(page / PAGES_PER_FILE)}.bin`;
}

/**
 * Pagefind matches any word that starts with the query, and failing that, any that the query starts with: "x" for
 * "xylene". With this letter ending every indexed word it does the first only when asked, and never the second.
 * No term has it, since `fold` makes it "ss".
 */
export const WORD_END = 'ß';

/** Enough to tell a page that is about a word from one that mentions it. More would only add to the download. */
const MOST_REPEATS = 3;

/** What Pagefind is given for one page. */
export function indexedWords(page: string): string[] {
  const counts = new Map<string, number>();
  for (const word of keyWordsIn(page)) {
    for (const term of termsOf(word)) counts.set(term, (counts.get(term) ?? 0) + 1);
  }
  counts.delete('');
  return [...counts].flatMap(([term, count]) => Array(Math.min(count, MOST_REPEATS)).fill(term + WORD_END));
}
