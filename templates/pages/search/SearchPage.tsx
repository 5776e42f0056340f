export function SearchPage(_props: Record<string, unknown>): null {
  return null;
} // STUB
