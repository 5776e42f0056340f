import { type FormManifest, MANIFEST_PATH, MANIFEST_VERSION } from '../shared/forms/manifest.ts';
import { StartupError } from './errors.ts';

export interface SiteFiles {
  /** A file of the current build. It is read at each use, so that a rebuild takes effect at once. */
  readSiteFile(path: string): string;
}

/** Every request for a page asks whether its address is a form's. */
let last: { text: string; manifest: FormManifest } | undefined;

export function readManifest({ readSiteFile }: SiteFiles): FormManifest {
  const text = readSiteFile(MANIFEST_PATH);
  if (last?.text !== text) last = { text, manifest: JSON.parse(text) };
  const { manifest } = last;
  if (manifest.version === MANIFEST_VERSION) return manifest;
  throw new StartupError(
    'The site was built by another version of eacc-site. Build it again (npm run build), then restart.',
  );
}
