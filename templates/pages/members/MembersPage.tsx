export function MembersPage(_props: Record<string, unknown>): null {
  return null;
} // STUB
