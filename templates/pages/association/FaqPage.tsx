export function FaqPage(_props: Record<string, unknown>): null {
  return null;
} // STUB
