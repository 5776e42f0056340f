import type { RenderedPage, SiteFile } from '../kit/site.ts';
import type { SiteBuild } from '../page-context.ts'; // STUB
export function searchFiles(_b: SiteBuild, _p: readonly RenderedPage[]): SiteFile[] {
  return [];
}
