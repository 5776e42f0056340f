import type { Site } from '../../../templates/kit/site.ts';
import type { Authoring } from '../../authoring/types.ts';
import type { BuildOptions } from '../../build.ts';
import type { Repository } from './git/repository.ts';
import type { Submissions } from './inbox/submissions.ts';
import type { Accounts } from './people/accounts.ts';
import type { Letters } from './people/letters.ts';
import type { Previews } from './preview/previews.ts';
import type { Publisher } from './publishing/publisher.ts';
import type { Uploads } from './uploads/uploads.ts';
import type { WorkStore } from './work/store.ts';

export interface AdminOptions extends Omit<BuildOptions, 'today'> {
  /** A function, because the day moves on while the admin runs. */
  today(): string;
  dataDir: string;
  port: number;
  host: string;
  /** The admin's address behind a proxy. */
  publicUrl?: URL | undefined;
  /** The remote to pull from and push to. */
  push?: string | undefined;
  /** Visitors are served from `outDir`, so a change is live before it is pushed. */
  live: boolean;
  /** Where visitors see the site, with a final slash. */
  siteUrl?: string | undefined;
  log(message: string): void;
}

/** The parts of a running admin. Every route is handed them. */
export interface Admin {
  options: AdminOptions;
  site: Site;
  authoring: Authoring;
  repository: Repository;
  publisher: Publisher;
  work: WorkStore;
  uploads: Uploads;
  previews: Previews;
  accounts: Accounts;
  letters: Letters;
  submissions: Submissions;
  /** Lets whoever can read the terminal make the first account. */
  setupToken: string;
}
