export function JobsPage(_props: Record<string, unknown>): null {
  return null;
} // STUB
