export function RadonFirmsPage(_props: Record<string, unknown>): null {
  return null;
} // STUB
