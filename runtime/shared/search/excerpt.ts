import { termsOf, wordsIn } from './terms.ts';

/** A run of text, never markup. `start` is where it began in the whole text. */
export interface Span {
  start: number;
  text: string;
  isMatch: boolean;
}

const WORDS_SHOWN = 32;
const WORDS_BEFORE = 7;

function placeAmong(terms: readonly string[], word: string): number {
  const own = termsOf(word);
  return terms.findIndex((term) => own.includes(term));
}

/** The whole text, split at the words that the search matched. */
export function highlight(text: string, terms: readonly string[]): Span[] {
  const spans: Span[] = [];
  let start = 0;
  for (const { 0: word, index } of wordsIn(text)) {
    if (placeAmong(terms, word) < 0) continue;
    spans.push({ start, text: text.slice(start, index), isMatch: false }, { start: index, text: word, isMatch: true });
    start = index + word.length;
  }
  return [...spans, { start, text: text.slice(start), isMatch: false }].filter((span) => span.text);
}

/** The earliest short passage that holds the most different terms. */
export function excerpt(text: string, terms: readonly string[]): string {
  const words = wordsIn(text);
  const found = words.map(([word]) => placeAmong(terms, word));
  let [first, most] = [0, 0];
  for (const [place, term] of found.entries()) {
    if (term < 0) continue;
    const from = Math.max(0, Math.min(place - WORDS_BEFORE, words.length - WORDS_SHOWN));
    const held = new Set(found.slice(from, from + WORDS_SHOWN).filter((each) => each >= 0)).size;
    if (held > most) [first, most] = [from, held];
  }
  const end = words[first + WORDS_SHOWN]?.index;
  const passage = text.slice(first > 0 ? words[first]?.index : 0, end).replace(/[\s·]+$/, '');
  return `${first > 0 ? '… ' : ''}${passage}${end === undefined ? '' : ' …'}`;
}
