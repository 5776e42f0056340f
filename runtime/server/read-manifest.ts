import { type FormManifest, MANIFEST_PATH, MANIFEST_VERSION } from '../shared/forms/manifest.ts';
import { StartupError } from './startup-error.ts';

export interface SiteFiles {
  /** A file of the current build. It is read at each use, so that a rebuild takes effect at once. */
  readSiteFile(path: string): string;
}

export function readManifest({ readSiteFile }: SiteFiles): FormManifest {
  const manifest: FormManifest = JSON.parse(readSiteFile(MANIFEST_PATH));
  if (manifest.version === MANIFEST_VERSION) return manifest;
  throw new StartupError('The site was built by another version of eacc-site. Build it again, then restart.');
}
