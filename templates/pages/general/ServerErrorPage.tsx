export function ServerErrorPage(_props: Record<string, unknown>): null {
  return null;
} // STUB
