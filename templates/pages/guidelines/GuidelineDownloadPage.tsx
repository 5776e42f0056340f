export function GuidelineDownloadPage(_props: Record<string, unknown>): null {
  return null;
} // STUB
