export function GuidelineRequestPage(_props: Record<string, unknown>): null {
  return null;
} // STUB
