export function OttawaEventPage(_props: Record<string, unknown>): null {
  return null;
} // STUB
