export function BoardPage(_props: Record<string, unknown>): null {
  return null;
} // STUB
