import { type ReactElement, useMemo } from 'react';
import type { Answer } from '../shared/search/engine.ts';
import { countOf } from '../shared/text/count.ts';
import { SearchBox } from './query/SearchBox.tsx';
import { useAddressForm } from './query/use-address-form.ts';
import { Results } from './search/Results.tsx';
import { useEngine } from './search/use-engine.ts';

const NAMES = ['q'] as const;

function summary(query: string, answer: Answer | undefined): string {
  if (!answer) return 'Searching…';
  if (answer.hits.length === 0) return `No results for “${query}”. Try another word, or use the site index below.`;
  const close = countOf(answer.hits.length - answer.exact, 'close result');
  if (answer.exact === 0) return `No exact match for “${query}”, but ${close}`;
  const exact = `${countOf(answer.exact, 'result')} for “${query}”`;
  return answer.hits.length > answer.exact ? `${exact}, then ${close}` : exact;
}

export default function SiteSearch({ indexHref }: { indexHref: string }): ReactElement {
  const { values, formProps } = useAddressForm(NAMES);
  const { engine, failed, retry } = useEngine(indexHref);
  const query = values.q.trim();
  const answer = useMemo(() => (query ? engine?.(query) : undefined), [engine, query]);
  return (
    <search className="site-search needs-script" aria-label="This site">
      <form {...formProps} method="get" autoComplete="off">
        <SearchBox label="Search this site" placeholder="A topic or a firm" />
        <button type="submit" className="button">
          Search
        </button>
      </form>
      <p className="search-status" role="status">
        {query && !failed && summary(query, answer)}
      </p>
      {failed && (
        <div className="notice notice-error" role="alert">
          <p>The search could not be loaded. Check your connection, or use the site index below.</p>
          <button type="button" className="button button-secondary button-small" onClick={retry}>
            Try again
          </button>
        </div>
      )}
      {answer && answer.hits.length > 0 && <Results key={query} hits={answer.hits} />}
    </search>
  );
}
