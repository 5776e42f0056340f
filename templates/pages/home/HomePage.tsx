export function HomePage(_props: Record<string, unknown>): null {
  return null;
} // STUB
