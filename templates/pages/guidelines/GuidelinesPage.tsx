export function GuidelinesPage(_props: Record<string, unknown>): null {
  return null;
} // STUB
