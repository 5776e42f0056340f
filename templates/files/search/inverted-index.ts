// The file that MiniSearch loads. Its own indexer would read every text again for each new one, which at a thousand
// records is half of a rebuild. A test holds the two results equal.
import type { AsPlainObject } from 'minisearch';
import { INDEX_OPTIONS, type IndexExtras, type SearchDocument } from '../../../runtime/shared/search/documents.ts';
import { termsOf } from '../../../runtime/shared/search/terms.ts';

const { fields, storeFields = [], tokenize } = INDEX_OPTIONS;

interface Counted {
  /** How many different words it has. */
  length: number;
  counts: Map<string, number>;
}

/** `make`, remembered from one round to the next and no longer. */
function rounds<Value>(make: (key: string) => Value): () => (key: string) => Value {
  let latest = new Map<string, Value>();
  return () => {
    const [earlier, current] = [latest, new Map<string, Value>()];
    latest = current;
    return (key) => {
      const value = current.get(key) ?? earlier.get(key) ?? make(key);
      current.set(key, value);
      return value;
    };
  };
}

/** Gives the text of an index. Each call reads only the texts that the last one did not have. */
export function createIndexer(): (documents: readonly SearchDocument[], extras: IndexExtras) => string {
  const wordRounds = rounds(termsOf);
  let termsOfWord = wordRounds();
  const textRounds = fields.map((field) =>
    rounds((text): Counted => {
      const [words, counts] = [tokenize?.(text, field) ?? [], new Map<string, number>()];
      for (const word of words) for (const term of termsOfWord(word)) counts.set(term, (counts.get(term) ?? 0) + 1);
      return { length: new Set(words).size, counts };
    }),
  );

  return (documents, extras) => {
    termsOfWord = wordRounds();
    const postings = new Map<string, string[]>();
    const lengths = textRounds.map((nextRound, fieldId) => {
      const count = nextRound();
      return documents.map((document, id) => {
        const { length, counts } = count(String(Reflect.get(document, fields[fieldId] ?? '')));
        const key = `,"${id}":`;
        counts.forEach((times, term) => {
          const byField = postings.get(term) ?? postings.set(term, []).get(term) ?? [];
          byField[fieldId] = (byField[fieldId] ?? '') + key + times;
        });
        return length;
      });
    });
    const index = [...postings.keys()].sort().map((term) => {
      const byField = postings.get(term)?.flatMap((list, fieldId) => `"${fieldId}":{${list.slice(1)}}`);
      return `[${JSON.stringify(term)},{${byField}}]`;
    });
    const byId = <Value>(of: (document: SearchDocument, id: number) => Value): Record<number, Value> => ({
      ...documents.map(of),
    });
    const rest: Omit<AsPlainObject, 'index' | 'storedFields'> = {
      documentCount: documents.length,
      nextId: documents.length,
      documentIds: byId(({ href }) => href),
      fieldIds: Object.fromEntries(fields.map((field, fieldId) => [field, fieldId])),
      fieldLength: byId((_, id) => lengths.map((ofField) => ofField[id] ?? 0)),
      averageFieldLength: lengths.map((all) => all.reduce((mean, length, at) => (mean * at + length) / (at + 1), 0)),
      serializationVersion: 2,
    };
    const stored = documents.map((document, id) => `"${id}":${JSON.stringify(document, storeFields)}`);
    return `{"index":[${index}],"storedFields":{${stored}},${JSON.stringify({ ...rest, ...extras }).slice(1)}`;
  };
}
