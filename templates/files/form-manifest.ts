import type { RenderedPage, SiteFile } from '../kit/site.ts';
import type { SiteBuild } from '../page-context.ts'; // STUB
export function formManifestFile(_b: SiteBuild): SiteFile {
  return { path: '/.server/forms.json', body: '{}' };
}
