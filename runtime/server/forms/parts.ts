import { type FormManifest, MANIFEST_PATH, MANIFEST_VERSION } from '../../shared/forms/manifest.ts';
import type { Mailer } from '../mail/mailer.ts';
import { StartupError } from '../startup-error.ts';
import type { Store } from '../store/store.ts';
import type { FormSettings } from './settings.ts';

/** Everything outside itself that the form server touches. */
export interface FormParts {
  settings: FormSettings;
  store: Store;
  mailer: Mailer | undefined;
  now(): number;
  /** Never given anything that a visitor typed. */
  log(line: string): void;
  /** A file of the current build. It is read at each use, so that a rebuild takes effect at once. */
  readSiteFile(path: string): string;
}

export function readManifest({ readSiteFile }: Pick<FormParts, 'readSiteFile'>): FormManifest {
  const manifest: FormManifest = JSON.parse(readSiteFile(MANIFEST_PATH));
  if (manifest.version === MANIFEST_VERSION) return manifest;
  throw new StartupError('The site was built by another version of eacc-site. Build it again, then restart.');
}

export function errorText(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
