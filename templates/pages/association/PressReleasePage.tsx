export function PressReleasePage(_props: Record<string, unknown>): null {
  return null;
} // STUB
