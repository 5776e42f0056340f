export function CommitteesPage(_props: Record<string, unknown>): null {
  return null;
} // STUB
