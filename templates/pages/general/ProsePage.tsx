export function ProsePage(_props: Record<string, unknown>): null {
  return null;
} // STUB
