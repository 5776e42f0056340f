import type { ReactElement, ReactNode } from 'react';
import { Button } from './Button.tsx';
import { LoaderCircle } from './icons.ts';
import { Failure } from './Notice.tsx';

export function Loading(): ReactElement {
  return (
    <p className="loading" role="status">
      <LoaderCircle className="spinning" /> Loading…
    </p>
  );
}

interface LoadedProps<Data> {
  query: { data: Data | undefined; error: Error | undefined; mutate: () => unknown };
  children: (data: Data) => ReactNode;
}

/** A query's answer once it is here; until then a spinner, or why it did not come. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return <Loading />;
  return <Failure error={query.error} actions={<Button onPress={() => query.mutate()}>Try again</Button>} />;
}
