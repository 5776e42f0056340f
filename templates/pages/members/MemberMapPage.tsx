export function MemberMapPage(_props: Record<string, unknown>): null {
  return null;
} // STUB
