export function FormShellPage(_props: Record<string, unknown>): null {
  return null;
} // STUB
