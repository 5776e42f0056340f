export function GalleriesPage(_props: Record<string, unknown>): null {
  return null;
} // STUB
