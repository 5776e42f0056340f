export function RadonPage(_props: Record<string, unknown>): null {
  return null;
} // STUB
