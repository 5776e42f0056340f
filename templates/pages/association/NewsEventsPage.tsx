export function NewsEventsPage(_props: Record<string, unknown>): null {
  return null;
} // STUB
