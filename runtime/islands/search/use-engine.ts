import { useCallback, useEffect, useState } from 'react';
import { type Engine, openIndex } from '../../shared/search/engine.ts';

const WAIT_MS = 30_000;

async function fetchEngine(href: string): Promise<Engine> {
  const response = await fetch(href, { signal: AbortSignal.timeout(WAIT_MS) });
  if (!response.ok) throw new Error(`${href} answered ${response.status}.`);
  return openIndex(await response.text());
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
