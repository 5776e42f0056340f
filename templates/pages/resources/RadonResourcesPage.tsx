export function RadonResourcesPage(_props: Record<string, unknown>): null {
  return null;
} // STUB
