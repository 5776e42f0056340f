export function MinutesPage(_props: Record<string, unknown>): null {
  return null;
} // STUB
