export function AboutPage(_props: Record<string, unknown>): null {
  return null;
} // STUB
