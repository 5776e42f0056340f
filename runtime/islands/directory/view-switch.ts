import type { Filters } from '../../shared/members/filter.ts';

export function filterQuery(filters: Filters): string {
  return String(new URLSearchParams(Object.entries(filters).filter(([, value]) => value.trim())));
}

/** "List view" and "Map view" are static links in the page's banner. */
export function carryFilters(query: string): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>('.view-switch a')) link.search = query;
}
