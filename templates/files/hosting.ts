import type { RenderedPage, SiteFile } from '../kit/site.ts';
import type { SiteBuild } from '../page-context.ts'; // STUB
export function hostingFile(_b: SiteBuild, _p: readonly RenderedPage[]): SiteFile {
  return { path: '/.server/hosting.json', body: '{}' };
}
