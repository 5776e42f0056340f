import type { ReactElement } from 'react';
import { countOf } from '../shared/text/count.ts';
import { SearchBox } from './query/SearchBox.tsx';
import { useAddressForm } from './query/use-address-form.ts';
import { Narrowing, narrowed } from './search/Narrowing.tsx';
import { Results } from './search/Results.tsx';
import { type Found, useAnswer } from './search/use-answer.ts';
import { useEngine } from './search/use-engine.ts';

const NAMES = ['q', 'kind', 'year'] as const;

function summary({ query, hits, exact, pdfs }: Found, isNarrowed: boolean): string {
  if (pdfs === 'searching') return 'Still searching inside the PDFs…';
  if (hits.length === 0) {
    return `No results for “${query}”. ${isNarrowed ? 'Try another kind or year.' : 'Try another word, or use the site index below.'}`;
  }
  const close = countOf(hits.length - exact, 'close result');
  if (exact === 0) return `No exact match for “${query}”, but ${close}`;
  const counted = `${countOf(exact, 'result')} for “${query}”`;
  return hits.length > exact ? `${counted}, then ${close}` : counted;
}

function Failure({ children, retry }: { children: string; retry(): void }): ReactElement {
  return (
    <div className="notice notice-error" role="alert">
      <p>{children}</p>
      <button type="button" className="button button-secondary button-small" onClick={retry}>
        Try again
      </button>
    </div>
  );
}

export default function SiteSearch({ indexHref, pdfsHref }: { indexHref: string; pdfsHref: string }): ReactElement {
  const { values, formProps } = useAddressForm(NAMES);
  const { engine, failed, retry } = useEngine(indexHref);
  const query = values.q.trim();
  const { found, retry: retryPdfs } = useAnswer(engine, query, pdfsHref);
  const shown = found && { ...found, ...narrowed(found, values) };
  return (
    <search className="site-search needs-script" aria-label="This site">
      <form {...formProps} method="get" autoComplete="off">
        <SearchBox label="Search this site" placeholder="A topic or a firm" />
        <button type="submit" className="button">
          Search
        </button>
        <p className="search-status" role="status">
          {query && !failed && (shown ? summary(shown, found.hits.length > 0) : 'Searching…')}
        </p>
        {found && <Narrowing hits={found.hits} chosen={values} />}
      </form>
      {failed && (
        <Failure retry={retry}>
          The search could not be loaded. Check your connection, or use the site index below.
        </Failure>
      )}
      {found?.pdfs === 'failed' && (
        <Failure retry={retryPdfs}>The text inside PDFs could not be searched. Check your connection.</Failure>
      )}
      {shown && shown.hits.length > 0 && (
        <Results key={[shown.query, values.kind, values.year].join()} hits={shown.hits} readPage={shown.readPage} />
      )}
    </search>
  );
}
