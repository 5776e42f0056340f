export function DrugOpioidPage(_props: Record<string, unknown>): null {
  return null;
} // STUB
