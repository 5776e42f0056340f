import type { MailParts } from '../mail/parts.ts';
import type { FormSettings } from './settings.ts';

export { errorText } from '../error-text.ts';
export { readManifest } from '../read-manifest.ts';

/** Everything outside itself that the form server touches. */
export interface FormParts extends MailParts {
  settings: FormSettings;
}
