import type { MailParts } from '../mail/parts.ts';
import type { FormSettings } from './settings.ts';

export { errorText } from '../error-text.ts';
export { readManifest } from '../read-manifest.ts';

/** Everything outside itself that the form server touches. */
export interface FormParts extends MailParts {
  settings: FormSettings;
}

/** Says that there is new mail. The answer waits for it, but does not depend on it. */
export type OnQueued = () => Promise<unknown>;
