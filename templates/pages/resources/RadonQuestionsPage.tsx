export function RadonQuestionsPage(_props: Record<string, unknown>): null {
  return null;
} // STUB
