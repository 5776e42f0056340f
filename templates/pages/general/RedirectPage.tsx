export function RedirectPage(_props: Record<string, unknown>): null {
  return null;
} // STUB
