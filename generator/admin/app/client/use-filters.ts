import { useEffect, useState } from 'react';
import { useSearchParams } from 'wouter';
import { useHistoryState } from 'wouter/use-browser-location';

const PAUSE_MS = 250;

type Filter = 'q' | 'show' | 'group' | 'from' | 'to' | 'by' | 'kind' | 'list' | 'question' | 'answer';
export type Filters = { [Name in Filter | 'record' | 'change' | 'undo']?: string | undefined };

/** In the address, so that Back and a bookmark keep them. Words that may name a visitor stay out of it. */
export function useFilters(): [Filters, (changes: Filters) => void] {
  const [query, setQuery] = useSearchParams();
  const filters = Object.fromEntries(query);
  function change(changes: Filters): void {
    const set = Object.entries({ ...filters, ...changes }).filter(([, value]) => value);
    setQuery(set as [string, string][], { replace: true });
  }
  return [filters, change];
}

/** The words, once typing pauses. */
export function useSettled(typed: string): string {
  const [settled, setSettled] = useState(typed);
  useEffect(() => {
    const timer = setTimeout(setSettled, PAUSE_MS, typed);
    return () => clearTimeout(timer);
  }, [typed]);
  return settled.trim();
}

/** What is typed, and what to search for. A link can bring the words in the history's state. */
export function useSearch(): { typed: string; setTyped: (typed: string) => void; search: string } {
  const [typed, setTyped] = useState(useHistoryState<{ search?: string } | null>()?.search ?? '');
  return { typed, setTyped, search: useSettled(typed) };
}
