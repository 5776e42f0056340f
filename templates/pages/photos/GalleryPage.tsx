export function GalleryPage(_props: Record<string, unknown>): null {
  return null;
} // STUB
