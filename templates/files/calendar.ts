import type { RenderedPage, SiteFile } from '../kit/site.ts';
import type { SiteBuild } from '../page-context.ts'; // STUB
export function calendarFiles(_b: SiteBuild): SiteFile[] {
  return [];
}
