import type { SiteFiles } from '../read-manifest.ts';
import type { Store } from '../store/store.ts';
import type { Mailer } from './mailer.ts';

/** Everything outside itself that sending mail touches. */
export interface MailParts extends SiteFiles {
  settings: { weeklyExport: boolean };
  store: Store;
  /** Unset while there is no SMTP server, and mail waits. */
  mailer: Mailer | undefined;
  now(): number;
  /** Never given anything that a visitor typed. */
  log(line: string): void;
}
