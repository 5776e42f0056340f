export function DocumentsPage(_props: Record<string, unknown>): null {
  return null;
} // STUB
