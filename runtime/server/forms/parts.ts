import type { Request } from 'express';
import { type FormManifest, manifestIn } from '../../shared/forms/manifest.ts';
import { LANGUAGE } from '../../shared/forms/sent-language.ts';
import type { MailParts } from '../mail/parts.ts';
import { readManifest } from '../read-manifest.ts';
import type { FormSettings } from './settings.ts';

export { errorText } from '../errors.ts';
export { readManifest } from '../read-manifest.ts';

/** In the language that the request's address names. */
export function manifestFor(parts: FormParts, { query }: Request): FormManifest {
  return manifestIn(readManifest(parts), query[LANGUAGE]);
}

/** Everything outside itself that the form server touches. */
export interface FormParts extends MailParts {
  settings: FormSettings;
}

/** Says that there is new mail. The answer waits for it, but does not depend on it. */
export type OnQueued = () => Promise<unknown>;
