import MiniSearch, { type AsPlainObject, type Query, type SearchOptions } from 'minisearch';
import { squash } from '../text/fold.ts';
import { INDEX_OPTIONS, type IndexExtras, type SearchDocument } from './documents.ts';
import { type QueryPart, queryReader } from './query.ts';
import { SHORTEST_STEM, termOf } from './terms.ts';

// Which other words a typed one should find. A stock stemmer would take "leading" for a form of "lead".

/** The metal and the fungus. "Leading" and "moulding" are other words. */
const OWN_FORMS = new Map([
  ['lead', ['leaded']],
  ['mould', ['mouldy']],
]);

const ENDINGS = ['', 'e', 'ed', 'ing'];
const ENDING = /(?<=\p{L}{4})(?:ed|ing|(?<!e)e)$/u;
const NOUN_ENDING = /(?:ment|a?tion|(?<=ain)t)$/;

/** "test" for "testing" and the other way about, and the verb of a long noun, such as "complain" for "complaint". */
function otherFormsOf(term: string): string[] {
  const verb = term.replace(NOUN_ENDING, (ending) => (ending === 'tion' ? 't' : ''));
  const stem = verb !== term && verb.length >= SHORTEST_STEM ? verb : term.replace(ENDING, '');
  if (stem.length < 4 || OWN_FORMS.has(stem) || /\d/.test(stem)) return OWN_FORMS.get(term) ?? [];
  return ENDINGS.map((ending) => stem + ending).filter((form) => form !== term);
}

export interface Hit extends SearchDocument {
  /** The index's terms that matched. */
  terms: string[];
  /** Whether its title alone holds the query. */
  inTitle?: boolean;
  /** The pages of its PDF that match, best first. */
  pages?: number[] | undefined;
}

export interface Answer {
  hits: Hit[];
  /** How many of them, from the first, hold all the words as typed. The rest are only close. */
  exact: number;
}

export interface Engine {
  (query: string): Answer;
  read(query: string): QueryPart[];
  documents: SearchDocument[];
}

const RANKING: SearchOptions = { boost: { title: 5 }, boostDocument: (_id, _term, stored) => Number(stored?.weight) };

/** With fewer exact results than this, close ones follow them. */
export const ENOUGH = 3;

/** Against the word as it was typed. */
const OTHER_FORM_WEIGHT = 0.6;

function queryOf({ words, synonyms }: QueryPart, isUnfinished: boolean, forgiving: boolean): Query {
  const inAnyForm = (word: string): Query => ({
    combineWith: 'OR',
    queries: [
      {
        queries: [word],
        prefix: (term) => term.length >= SHORTEST_STEM || isUnfinished,
        fuzzy: (term) => (forgiving && term.length > 3 && !/\d/.test(term) ? 0.2 : false),
      },
      { queries: otherFormsOf(termOf(word)), boostTerm: () => OTHER_FORM_WEIGHT },
    ],
  });
  return {
    combineWith: 'OR',
    queries: [words.map(inAnyForm), ...synonyms].map((queries) => ({ queries, combineWith: 'AND' })),
  };
}

export function openIndex(json: string): Engine {
  const saved: AsPlainObject & IndexExtras = JSON.parse(json);
  const index = MiniSearch.loadJS<SearchDocument>(saved, INDEX_OPTIONS);
  const read = queryReader(saved);
  const documents = new Map<string, SearchDocument>(
    Object.entries(saved.documentIds).map(([number, href]) => [href, { ...saved.storedFields[number], href }]),
  );

  function find(parts: QueryPart[], combineWith: 'AND' | 'OR', forgiving = false): Hit[] {
    // The last word may be half typed, unless the site has it as it stands.
    const isUnfinished = index.search(parts.at(-1)?.words.at(-1) ?? '').length === 0;
    const queries = parts.map((part) => queryOf(part, isUnfinished && part === parts.at(-1), forgiving));
    const named = new Set(index.search({ queries, combineWith: 'AND' }, { fields: ['title'] }).map(({ id }) => id));
    return index.search({ queries, combineWith }, RANKING).map(({ id, terms }) => ({
      ...(documents.get(id) as SearchDocument),
      terms,
      inTitle: named.has(id),
    }));
  }

  function answer(typed: string): Answer {
    const parts = read(typed);
    const isNamed = (hit: Hit): number => Number(squash(hit.title) === squash(typed));
    const exact = find(parts, 'AND').sort((a, b) => isNamed(b) - isNamed(a));
    if (exact.length >= ENOUGH) return { hits: exact, exact: exact.length };
    const forgiving = exact.length === 0;
    const hits = new Map<string, Hit>();
    for (const hit of [...exact, ...find(parts, 'AND', forgiving), ...find(parts, 'OR', forgiving)]) {
      if (!hits.has(hit.href)) hits.set(hit.href, hit);
    }
    return { hits: [...hits.values()], exact: exact.length };
  }

  return Object.assign(answer, { read, documents: [...documents.values()] });
}
