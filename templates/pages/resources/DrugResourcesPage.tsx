export function DrugResourcesPage(_props: Record<string, unknown>): null {
  return null;
} // STUB
