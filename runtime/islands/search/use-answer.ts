import { useCallback, useEffect, useRef, useState } from 'react';
import { withPdfPages } from '../../shared/search/combine.ts';
import { type Answer, type Engine, openIndex } from '../../shared/search/engine.ts';
import { isWanted } from '../../shared/search/pdf-matches.ts';
import { termsOf, wordsIn } from '../../shared/search/terms.ts';
import { useLanguage } from '../language.ts';
import { fetchOrFail, openPdfSearch, type PdfSearch } from './pdf-search.ts';

/** Each word costs a download, so the PDFs wait for a pause in the typing. */
const PAUSE_MS = 200;
/** Results that arrive in two lots jump about, so the first lot waits this long for the second. */
const PATIENCE_MS = 1500;

export type PassageReader = (pdf: string, page: number) => Promise<{ text: string; terms: string[] }>;

export interface Found extends Answer {
  query: string;
  pdfs: 'searching' | 'searched' | 'failed';
  readPage?: PassageReader;
}

async function fetchEngine(href: string): Promise<Engine> {
  return openIndex(await (await fetchOrFail(href)).text());
}

export function useEngine(href: string): { engine?: Engine; failed?: boolean; retry(): void } {
  const [state, setState] = useState<{ engine?: Engine; failed?: boolean }>({});
  const load = useCallback(() => {
    setState({});
    fetchEngine(href).then(
      (engine) => setState({ engine }),
      () => setState({ failed: true }),
    );
  }, [href]);
  useEffect(load, [load]);
  return { ...state, retry: load };
}

/** The answer to `query`. Until it is ready, the one before it stays. */
export function useAnswer(
  engine: Engine | undefined,
  query: string,
  catalogueHref: string,
): { found: Found | undefined; retry(): void } {
  const language = useLanguage();
  const [found, setFound] = useState<Found>();
  const [attempt, setAttempt] = useState(0);
  const opened = useRef<Promise<PdfSearch>>(undefined);
  const askedAt = useRef(0);

  useEffect(() => {
    if (query) askedAt.current = performance.now();
  }, [query]);

  useEffect(() => {
    if (!query) return setFound(undefined);
    // Alongside the other index, not after it.
    opened.current ??= openPdfSearch(catalogueHref, language);
    const opening = opened.current;
    opening.catch(() => {});
    if (!engine) return setFound(undefined);
    const [answer, parts] = [engine(query), engine.read(query)];

    async function withPdfs(engine: Engine): Promise<Found> {
      try {
        const pdfs = await opening;
        const readPage: PassageReader = async (pdf, page) => {
          const text = await pdfs.textOf(pdf, page);
          const terms = new Set(wordsIn(text).flatMap(([word]) => termsOf(word)));
          return { text, terms: [...terms].filter((term) => isWanted(parts, term)) };
        };
        return {
          ...withPdfPages(answer, await pdfs.find(parts, engine.documents), engine),
          query,
          pdfs: 'searched',
          readPage,
        };
      } catch {
        if (opened.current === opening) opened.current = undefined;
        return { ...answer, query, pdfs: 'failed' };
      }
    }

    let isLatest = true;
    const patience = setTimeout(() => setFound({ ...answer, query, pdfs: 'searching' }), PATIENCE_MS);
    const pause = setTimeout(
      async () => {
        const whole = await withPdfs(engine);
        clearTimeout(patience);
        if (isLatest) setFound(whole);
      },
      askedAt.current + PAUSE_MS - performance.now(),
    );
    return () => {
      isLatest = false;
      for (const timer of [patience, pause]) clearTimeout(timer);
    };
  }, [engine, query, catalogueHref, language, attempt]);

  return { found, retry: () => setAttempt(attempt + 1) };
}
