export function ContactPage(_props: Record<string, unknown>): null {
  return null;
} // STUB
