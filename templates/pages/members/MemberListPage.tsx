export function MemberListPage(_props: Record<string, unknown>): null {
  return null;
} // STUB
