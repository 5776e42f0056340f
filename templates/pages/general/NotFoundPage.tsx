export function NotFoundPage(_props: Record<string, unknown>): null {
  return null;
} // STUB
