import { useCallback, useEffect, useState } from 'react';
import { type Engine, openIndex } from '../../shared/search/engine.ts';
import { fetchOrFail } from './fetch-or-fail.ts';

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
