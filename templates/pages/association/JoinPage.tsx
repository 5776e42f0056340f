export function JoinPage(_props: Record<string, unknown>): null {
  return null;
} // STUB
